// The forecast: its fights a second beside the last release's, how soon a change has a verdict,
// what it costs a tap, and whether its workers rest.

import { join } from "node:path";
import { serve } from "../tests/e2e/support/server.js";
import { inFreshTab, LAYOUTS, ms, percentile, ratio, SLOW_CPU, visit } from "./lab.js";
import { GAMES, storeCopies } from "./scenes.js";
import { prepareTap, realTap } from "./tap.js";

/** @typedef {import("./lab.js").Browser} Browser */
/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {(typeof FIGHTS)[number]} Fight */

const LAST_RELEASE = join(import.meta.dirname, "../target/last-release");
/** The browser optimises the wasm over the first several forecasts, so those are not counted. */
const WARMING_RUNS = 5;
const RUNS = 7;
/** Three series of them leave the first foe standing. */
const CHANGES = 9;
const CARD = "section[aria-label=Forecast]";

/** Foes who are a match for four of the ready-made character, since an even fight is a long one. */
const FIGHTS = /** @type {const} */ ([
  {
    game: "Unbound Tales",
    hero: "Brannoc",
    foes: ["Hill ogre", "Hill ogre", "Road robber", "Road robber"],
  },
  {
    game: "Death Clock",
    hero: "Ysolde",
    foes: ["Bridge troll", "Gate guard", "Gate guard", "Ash cultist"],
  },
]);

/**
 * Sets an encounter with so many on each side.
 * @param {Page} page
 * @param {string} url
 * @param {Fight} fight
 * @param {number} aSide
 */
async function openEncounter(page, url, { game, hero, foes }, aSide) {
  await visit(page, url);
  await page.getByRole("button", { name: `Try ${hero}` }).click();
  await page.getByRole("region", { name: "Pad" }).waitFor();
  await storeCopies(page, aSide + 1, hero);
  await page.evaluate(() => player.go("#/"));
  await page.evaluate((game) => player.press("^New encounter", `^${game}`), game);
  await page.getByRole("region", { name: "Combatants" }).waitFor();
  await page.evaluate(
    async ({ foes, aSide }) => {
      await player.press("^Add to the party");
      for (let n = 0; n < aSide; n++) await player.press("^Copy");
      await player.press("^Done", "^Add foes");
      for (let n = 0; n < aSide; n++) await player.press(`^${foes[n % foes.length]}`);
      await player.press("^Done");
    },
    { foes, aSide },
  );
}

/**
 * The buttons that take a point off the first foe, so that the forecast is a new one.
 * @param {Fight} fight
 */
const scratch = ({ game, foes }) => [`^${foes[0]}`, "^1$", GAMES[game].take];

/** Runs in the page. It has one core to spare, and counts the batches that it gives out. */
function useOneWorker() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ batch) {
    player.batches = (player.batches ?? 0) + 1;
    post.call(this, batch);
  };
}

/**
 * Makes a change, opens the forecast, and counts the fights from its first figures to its last.
 * @param {Page} page
 * @param {Fight} fight
 * @returns {Promise<number>} fights a second
 */
function fightsASecond(page, fight) {
  return page.evaluate(
    async ({ buttons, selector }) => {
      await player.press(...buttons, "^Forecast");
      const card = /** @type {Element} */ (document.querySelector(selector));
      const fights = () =>
        Number(card.textContent.match(/([\d,]+) fights?(,| from)/)?.[1].replace(",", ""));
      while (!fights()) await player.changed(card);
      const first = { at: performance.now(), fights: fights() };
      while (card.ariaBusy === "true") await player.changed(card);
      const rate = ((fights() - first.fights) * 1000) / (performance.now() - first.at);
      await player.press("^Close");
      return rate;
    },
    { buttons: scratch(fight), selector: CARD },
  );
}

/**
 * The two sites play the same encounter by turns, so that a busy machine slows both.
 * @param {Browser} browser
 * @param {[string, string]} urls this site's, and the last release's
 * @param {Fight} fight
 * @param {number} aSide
 * @returns {Promise<Row>}
 */
function speed(browser, urls, fight, aSide) {
  return inFreshTab(browser, (now) =>
    inFreshTab(browser, async (then) => {
      const pages = [now, then];
      await now.addInitScript(useOneWorker);
      for (const [index, page] of pages.entries())
        await openEncounter(page, urls[index], fight, aSide);
      const [warming, runs] = aSide === 4 ? [WARMING_RUNS, RUNS] : [1, 1];
      /** @type {number[][]} */
      const rates = [[], []];
      for (let run = 0; run < warming + runs; run++) {
        for (const [index, page] of pages.entries())
          rates[index].push(await fightsASecond(page, fight));
      }
      const [ours, theirs] = rates.map((all) => percentile(all.slice(warming), 50));
      const [a, b] = [ours, theirs].map((rate) => Math.round(rate).toLocaleString("en"));
      return [
        `Fights a second on one core: ${fight.game}, ${aSide} against ${aSide}`,
        `${ratio(ours, theirs)} (${a}, and ${b} in the last release)`,
        aSide === 4 ? "4 ×" : "",
      ];
    }),
  );
}

/**
 * Taps the last of the buttons, and follows the forecast.
 * @param {Page} page
 * @param {string[]} buttons
 * @returns {Promise<{ first: number, settled: number }>} milliseconds until a verdict had been
 * painted, which may be a range, and until it was one word
 */
async function timeVerdict(page, buttons) {
  const point = await prepareTap(page, buttons);
  const times = page.evaluate(async (selector) => {
    const card = /** @type {Element} */ (document.querySelector(selector));
    const since = async () => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return Date.now() - (player.tappedAt ?? 0);
    };
    while (!card.matches(".stale")) await player.changed(card);
    while (card.matches(".stale")) await player.changed(card);
    const first = since();
    while (card.querySelector(".word")?.textContent.includes(" to ")) await player.changed(card);
    return { settled: await since(), first: await first };
  }, CARD);
  await realTap(page, point);
  return times;
}

/** @param {Page} page */
const finished = (page) => page.locator(`${CARD}[aria-busy=false]`).waitFor();

/**
 * Makes several changes, each once the last one's forecast is over.
 * @param {Page} page
 * @param {Fight} fight
 */
async function timeVerdicts(page, fight) {
  const all = [];
  for (let change = 0; change < CHANGES; change++) {
    all.push(await timeVerdict(page, scratch(fight)));
    await finished(page);
  }
  return { first: all.map((one) => one.first), settled: all.map((one) => one.settled) };
}

/**
 * Times a tap on a digit, which changes no forecast, and takes the digit back.
 * @param {Page} page
 * @param {boolean} isBusy whether the forecast must be playing all the while
 */
async function timeDigit(page, isBusy) {
  await realTap(page, await prepareTap(page, ["^5$"]));
  const time = /** @type {number} */ (await page.evaluate(() => player.painted));
  const wasBusy = (await page.locator(CARD).getAttribute("aria-busy")) === "true";
  await page.keyboard.press("Backspace");
  return wasBusy === isBusy ? [time] : [];
}

/**
 * @param {Page} page
 * @returns {Promise<number>} how many batches are given out in the next two seconds
 */
function batchesGivenOut(page) {
  return page.evaluate(async () => {
    player.batches = 0;
    await new Promise((elapsed) => setTimeout(elapsed, 2_000));
    return player.batches;
  });
}

/**
 * On a desktop, before the first turn, where the whole forecast is in view.
 * @param {Browser} browser
 * @param {string} url
 * @param {Fight} fight
 * @returns {Promise<Row[]>}
 */
function afterChanges(browser, url, fight) {
  return inFreshTab(browser, async (page, devtools) => {
    await page.addInitScript(useOneWorker);
    await openEncounter(page, url, fight, 4);
    await page.setViewportSize(LAYOUTS.desktop);
    await finished(page);
    const atFullSpeed = await timeVerdicts(page, fight);
    await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    const slowed = await timeVerdicts(page, fight);
    const [busy, idle] = /** @type {number[][]} */ ([[], []]);
    for (let change = 0; change < CHANGES; change++) {
      await page.evaluate((buttons) => player.press(...buttons, "^Copy"), scratch(fight));
      busy.push(...(await timeDigit(page, true)));
      await finished(page);
      idle.push(...(await timeDigit(page, false)));
      await page.evaluate(() => player.press("^Copy"));
    }
    const atRest = await batchesGivenOut(page);
    await page.evaluate(async (buttons) => {
      Object.defineProperty(document, "hidden", { value: true });
      await player.press(...buttons);
    }, scratch(fight));
    const hidden = await batchesGivenOut(page);

    const spread = (/** @type {number[]} */ times) =>
      `${ms(percentile(times, 50))}, at most ${ms(Math.max(...times))}`;
    const [during, after] = [busy, idle].map((times) => percentile(times, 50));
    return [
      [`From a change to a first verdict: ${fight.game}`, spread(atFullSpeed.first), "150 ms"],
      [`The same, slowed: ${fight.game}`, spread(slowed.first), "150 ms"],
      [`Until that verdict is one word, slowed: ${fight.game}`, spread(slowed.settled)],
      [
        `A tap while it plays, against one at rest: ${fight.game}`,
        `${ratio(during, after)} (${ms(during)} as the median of ${busy.length}, and ${ms(after)})`,
        "1 ×",
      ],
      [
        `Batches in 2 s with no change; hidden, after one: ${fight.game}`,
        `${atRest}; ${hidden}`,
        "0; 0",
      ],
    ];
  });
}

/** @type {typeof import("./load.js").load} */
export async function forecast(browser, url) {
  const lastRelease = await serve({ folder: LAST_RELEASE });
  /** @type {Row[]} */
  const rows = [];
  try {
    for (const fight of FIGHTS) {
      for (const aSide of [4, 30])
        rows.push(await speed(browser, [url, lastRelease.url], fight, aSide));
      rows.push(...(await afterChanges(browser, url, fight)));
    }
  } finally {
    await lastRelease.close();
  }
  return rows;
}
