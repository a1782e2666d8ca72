// What a long campaign costs, beside one of a tenth the size.

import { inProfileOnDisk, LAYOUTS, ms, percentile, ratio, visit } from "./lab.js";
import { medianOpenings } from "./load.js";
import { timeStep } from "./tap.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {[Page, import("./lab.js").Devtools]} Tab */
/** @typedef {{ scenes: number, sessions: number, foes: number }} Size */

/** @type {Size[]} */
const SIZES = [
  { scenes: 10, sessions: 20, foes: 30 },
  { scenes: 100, sessions: 200, foes: 300 },
];
const TAPS = 40;
const WEEK = 7 * 24 * 60 * 60 * 1_000;

/** Long enough for the app to have read every foe, which it does one at a time. */
const READING_MS = 25_000;

/**
 * Plays the ready-made campaign's first scene to its rest, and returns every stored document.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<any[]>}
 */
async function playOneEvening(page, url) {
  await visit(page, url);
  await page.getByRole("button", { name: "Run Ashfall" }).click();
  await page.getByRole("region", { name: "Combatants" }).waitFor();
  return page.evaluate(async () => {
    await player.press("^Roll initiative", "^Roll for me");
    for (let turn = 0; turn < 30; turn++) {
      await player.press("^Next", "^Brannoc", "^Mire goblin 1", "^0$", "^Take");
    }
    await player.press("^Encounter menu", "^End battle", "^Award", "^Hand out", "^Hand it out");
    await player.press("^Choose a rest", "^Rest");
    const texts = Object.entries(localStorage).filter(([key]) => key.startsWith("mettle:doc:"));
    return texts.map(([, text]) => JSON.parse(text));
  });
}

/**
 * A file with a campaign of this size. Each session repeats the evening that was played, each scene
 * has three of the foes and a paragraph of notes, and half of the scenes have been played.
 * @param {any[]} documents
 * @param {Size} size
 * @returns {object}
 */
function campaignFile(documents, { scenes, sessions, foes }) {
  const played = structuredClone(documents.find(({ content }) => content.Campaign));
  const { Campaign: campaign } = played.content;
  const goblin = campaign.encounter.seats.at(-1).occupant.Foe;
  const bestiary = Array.from({ length: foes }, (_, n) => {
    const Character = structuredClone(goblin);
    Object.assign(Character.UnboundTales.profile, { name: `Beast no. ${n}.`, in_bestiary: true });
    return { version: played.version, id: `foe${n}`, saved: 0, content: { Character } };
  });
  const [gate, , forge] = campaign.scenes;
  campaign.scenes = Array.from({ length: scenes }, (_, n) => ({
    ...forge,
    id: n + 1,
    name: `Scene ${n + 1}`,
    notes: [gate.notes, forge.notes, gate.notes].join("\n"),
    foes: [0, 1, 2].map((row) => {
      const index = (3 * n + row) % foes;
      const name = `Beast no. ${index}.`;
      return { id: row + 1, source: `foe${index}`, name, count: 2, side: "Foes" };
    }),
    played: n < scenes / 2 ? played.saved - (scenes - n) * WEEK : null,
  }));
  campaign.encounter.seats.length = 3;
  Object.assign(campaign.encounter, { aftermath: null, name: campaign.name });
  campaign.running = null;
  /** @type {{ at: number }[]} */
  const evening = played.history.log;
  const log = Array.from({ length: sessions }, (_, n) =>
    evening.map((line) => ({ ...line, at: line.at - (sessions - n) * WEEK })),
  );
  const history = { log: log.flat(), recent: 1, undo: [], redo: [] };
  const long = { ...played, id: "long", revision: undefined, history };
  return { version: played.version, documents: [long, ...bestiary] };
}

/**
 * Imports a campaign of this size, and opens it.
 * @param {Page} page
 * @param {string} url
 * @param {Size} size
 */
async function withCampaign(page, url, size) {
  const buffer = Buffer.from(JSON.stringify(campaignFile(await playOneEvening(page, url), size)));
  await page.evaluate(() => player.go("#/import"));
  const file = { name: "long.json", mimeType: "application/json", buffer };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByRole("button", { name: "Import", exact: true }).click({ timeout: 120_000 });
  // The older lines have then gone to the database.
  await page.waitForFunction(
    () => JSON.parse(localStorage["mettle:doc:long"] ?? "null")?.history.log.length < 250,
  );
  await visit(page, `${url}#/campaign/long`);
}

/**
 * Taps in each tab by turns, so that all meet the same noise.
 * @param {Tab[]} tabs
 * @param {string[][]} steps
 * @returns {Promise<number[]>} the median milliseconds, for each tab
 */
async function medianTaps(tabs, steps) {
  const times = tabs.map(() => /** @type {number[]} */ ([]));
  for (let n = 0; n < TAPS; n++) {
    for (const [index, [page, devtools]] of tabs.entries()) {
      times[index].push(await timeStep(page, devtools, steps[n % steps.length], "mettle:doc:long"));
    }
  }
  return times.map((samples) => percentile(samples, 50));
}

/** @type {(what: string, times: number[]) => Row} */
const row = (what, [small, large]) => [
  `A campaign of 100 scenes against one of 10: ${what}`,
  `${ratio(large, small)} (${ms(large)} against ${ms(small)})`,
  "1.5 ×",
];

/**
 * @param {Tab[]} tabs one for each of `SIZES`
 * @param {string} layout
 * @returns {Promise<Row[]>}
 */
async function measure(tabs, layout) {
  const opening = await medianOpenings(tabs);
  await tabs[0][0].waitForTimeout(READING_MS);
  for (const [index, [page]] of tabs.entries()) {
    await page.evaluate((hash) => player.go(hash), `#/campaign/long/scene/${SIZES[index].scenes}`);
  }
  const preparing = await medianTaps(tabs, [["^One more"], ["^One fewer"]]);
  for (const [page] of tabs) {
    await page.evaluate(() => player.press("^Run "));
    await page.getByRole("region", { name: "Combatants" }).waitFor();
    await page.evaluate(() => player.press("^Roll initiative", "^Roll for me", "^Next"));
  }
  const hit = ["^Brannoc", "^Beast no.", "^1$", "^Take"];
  const fighting = await medianTaps(tabs, [hit, ["^Undo"], ["^Next"], ["^Next"]]);
  for (const [page] of tabs) {
    await page.evaluate(() => player.press("^Encounter menu", "^End battle", "^End the scene"));
    await page.getByRole("region", { name: "Party and scenes" }).waitFor();
  }
  return [
    row(`opening, ${layout}`, opening),
    row(`a tap in a scene, ${layout}`, preparing),
    row(`a tap in a fight, ${layout}`, fighting),
  ];
}

/**
 * @param {Tab[]} tabs one for each of `SIZES`
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
async function compare(tabs, url) {
  for (const [index, [page]] of tabs.entries()) await withCampaign(page, url, SIZES[index]);
  const rows = [];
  for (const [layout, viewport] of Object.entries(LAYOUTS)) {
    for (const [page] of tabs) await page.setViewportSize(viewport);
    rows.push(...(await measure(tabs, layout)));
  }
  return rows;
}

/**
 * @param {import("./lab.js").Browser} _browser not used, since its storage is only in memory
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export function campaign(_browser, url) {
  return inProfileOnDisk((...small) => inProfileOnDisk((...large) => compare([small, large], url)));
}
