// Linked devices, through a relay at its default limit: the first sync, and what a hit costs.

import { randomBytes } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { Device } from "../tests/e2e/support/device.js";
import { startRelay } from "../tests/e2e/support/relays.js";
import { serve } from "../tests/e2e/support/server.js";
import { inFreshTab, kB, LAYOUTS, percentile, ratio, visit } from "./lab.js";
import { installPlayer } from "./player.js";
import { GAMES, veteran } from "./scenes.js";
import { press, storedText } from "./table.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {import("./table.js").Relay} Relay */
/** @typedef {{ laptop: Page, phone: Device, relay: Relay }} Pair */
/** @typedef {{ id: string, entries: number, lines: number }} Size */

/** rust-nostr's own, for each socket. */
const EVENTS_PER_MINUTE = 60;
const CHARACTERS = 50;
/** Not the last to be stored or played, so that it comes first only for being in use. */
const IN_USE = "Hero17";
/** @type {Size[]} */
const SIZES = [
  { id: "Short", entries: 5, lines: 200 },
  { id: "Long", entries: 500, lines: 5_000 },
];
/** One page of the log, so that each run sends one. */
const STEPS = 50;
/** A slot is written at most once a second. */
const STEP_MS = 1_100;
const LIMIT_MS = 300_000;

/** @type {(bytes: number) => string} */
const noise = (bytes) => randomBytes(bytes).toString("base64");

/**
 * A copy of a stored character, with a portrait of the largest size and a journal that does not compress.
 * @param {string} stored
 * @param {Size} size
 */
function copyOf(stored, { id, entries, lines }) {
  const copy = { ...JSON.parse(stored.replaceAll("Brannoc", id)), id };
  const { profile } = copy.content.Character.UnboundTales;
  profile.look.portrait = `data:image/jpeg;base64,${noise(11_970)}`;
  profile.journal = Array.from({ length: entries }, (_, n) => ({
    id: n + 1,
    title: `Day ${n}`,
    date: "",
    text: noise(450),
  }));
  const played = copy.history.log;
  copy.history.log = Array.from({ length: lines }, (_, n) => ({
    ...played[n % played.length],
    at: copy.saved - (lines - n) * 60_000,
  }));
  return copy;
}

/**
 * @param {Page} page
 * @param {object[]} documents
 */
async function importAll(page, documents) {
  const buffer = Buffer.from(JSON.stringify({ version: 3, documents }));
  await page.evaluate(() => player.go("#/import"));
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: /^Import/ }).click();
  await page.getByLabel("Choose a file").waitFor({ state: "detached" });
}

/** @type {(page: Page) => Promise<void>} */
const untilUpToDate = (page) => page.getByText("Up to date with").waitFor({ timeout: LIMIT_MS });

/** @type {(events: object[]) => number} */
const bytesOf = (events) => events.map((event) => JSON.stringify(event)).join("").length;

/**
 * Links the two, and watches the phone's list fill.
 * @param {Pair} pair
 * @returns {Promise<Row[]>}
 */
async function firstSync({ laptop, phone: { page: phone }, relay }) {
  await laptop.evaluate(() => player.go("#/devices"));
  await laptop.getByRole("button", { name: "Show a code" }).click();
  await visit(phone, await laptop.getByRole("textbox", { name: "Link" }).inputValue());
  await phone.getByRole("button", { name: "Link", exact: true }).click();
  await phone.getByRole("button", { name: "Cancel" }).waitFor();
  await phone.evaluate(() => player.go("#/"));
  const confirm = laptop.getByRole("button", { name: "Link", exact: true });
  await confirm.waitFor();

  const [startedAt, before] = [Date.now(), relay.recorded.length];
  const seconds = () => `${((Date.now() - startedAt) / 1000).toFixed(1)} s`;
  const readings = new Set();
  /** @type {Row | undefined} */
  let first;
  await confirm.click();
  for (let line = ""; !line.startsWith("Up to date") || !first; await pause(50)) {
    if (Date.now() - startedAt > LIMIT_MS) throw new Error(`It never ended: ${line}`);
    const look = () =>
      [".devices-line", ".cards .name"].map((selector) =>
        [...document.querySelectorAll(selector)].map((it) => it.textContent ?? ""),
      );
    const [lines, names] = await phone.evaluate(look);
    line = lines[0] ?? "";
    if (/\d+ of \d+/.test(line)) readings.add(line);
    const heroes = names.filter((name) => name.startsWith("Hero"));
    if (heroes.length > 0) {
      const which = heroes.includes(IN_USE) ? "the one in use" : "NOT the one in use";
      first ??= [
        "First sync: the first characters on the phone",
        `${seconds()}: ${which}, among ${heroes.length}`,
        "the one in use",
      ];
    }
  }
  const [took, events] = [seconds(), relay.recorded.slice(before)];
  const count = await phone.getByRole("link", { name: /^(Hero|Ashfall)/ }).count();
  return [
    first,
    [
      `First sync: ${CHARACTERS} characters, and a campaign with its party`,
      `${count} of ${CHARACTERS + 1} in ${took}`,
    ],
    ["First sync: sent to a relay", `${events.length} events, ${kB(bytesOf(events))}`],
    ["First sync: readings of progress on the phone", String(readings.size), "some"],
  ];
}

/**
 * @param {Pair} pair
 * @param {string} id
 * @returns {Promise<number[]>} the bytes that both devices sent, for each step
 */
async function costOfSteps({ laptop, relay }, id) {
  const { hit, heal } = GAMES["Unbound Tales"];
  await laptop.evaluate((id) => player.go(`#/c/${id}/play`), id);
  await laptop.getByRole("region", { name: "Pad" }).waitFor();
  const costs = [];
  for (let n = 0; n < STEPS; n++) {
    const before = relay.recorded.length;
    await press(laptop, ...(n % 2 === 0 ? hit : heal));
    while (relay.recorded.length === before) await pause(20);
    await pause(STEP_MS);
    costs.push(bytesOf(relay.recorded.slice(before)));
  }
  return costs;
}

/**
 * @param {Pair} pair
 * @param {boolean} isPhoneOpen
 * @returns {Promise<Row[]>}
 */
async function compareHits(pair, isPhoneOpen) {
  /** @type {number[][]} */
  const costs = [];
  for (const { id } of SIZES) {
    await pair.laptop.evaluate(() => location.replace("#/"));
    await untilUpToDate(pair.laptop);
    if (!isPhoneOpen) await pair.phone.sleep();
    costs.push(await costOfSteps(pair, id));
    await pair.phone.wake();
  }
  const means = costs.map((all) => all.reduce((sum, bytes) => sum + bytes) / all.length);
  return SIZES.map(({ entries, lines }, index) => {
    const [median, mean] = [percentile(costs[index], 50), means[index]].map((bytes) =>
      Math.round(bytes).toLocaleString("en"),
    );
    const against = index > 0 ? `, ${ratio(means[index], means[0])}` : "";
    const what = `A hit or a heal, phone ${isPhoneOpen ? "open" : "closed"}, ${entries} entries and ${lines.toLocaleString("en")} lines`;
    return [what, `median ${median} bytes, mean ${mean}${against}`, index > 0 ? "1 ×" : ""];
  });
}

/**
 * @param {import("./lab.js").Browser} browser
 * @returns {Promise<Row[]>}
 */
export async function devices(browser) {
  const [site, relay] = [await serve(), await startRelay({ eventsPerMinute: EVENTS_PER_MINUTE })];
  site.listRelays([relay.url]);
  const phone = await Device.open(browser, site.url, { viewport: LAYOUTS.phone });
  try {
    await phone.context.addInitScript(installPlayer);
    const stored = await inFreshTab(browser, async (page) => {
      await veteran(page, site.url);
      return storedText(page);
    });
    return await inFreshTab(browser, async (laptop) => {
      const pair = { laptop, phone, relay };
      await visit(laptop, site.url);
      await press(laptop, "^Run Ashfall");
      await laptop.getByRole("region", { name: "Combatants" }).waitFor();
      const hero = (/** @type {number} */ n) =>
        copyOf(stored, { id: `Hero${n}`, entries: 10, lines: 200 });
      await importAll(
        laptop,
        Array.from({ length: CHARACTERS }, (_, n) => hero(n)),
      );
      await laptop.evaluate((id) => player.go(`#/c/${id}/play`), IN_USE);
      await laptop.getByRole("region", { name: "Pad" }).waitFor();
      const rows = await firstSync(pair);

      await importAll(
        laptop,
        SIZES.map((size) => copyOf(stored, size)),
      );
      await phone.page.getByRole("link", { name: /^Long/ }).waitFor({ timeout: LIMIT_MS });
      return [...rows, ...(await compareHits(pair, true)), ...(await compareHits(pair, false))];
    });
  } finally {
    await phone.close();
    await relay.stop();
    await site.close();
  }
}
