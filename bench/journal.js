// What a long journal and a full pack cost, beside a tenth as much.

import { inFreshTab, LAYOUTS, SLOW_CPU } from "./lab.js";
import { GAMES, veteran, withJournalAndItems } from "./scenes.js";
import { mediansByTurns, ratioWithTimes, realTap, resize, tapping, typing } from "./tap.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {import("./tap.js").Tab} Tab */
/** @typedef {import("./tap.js").Timer} Timer */

/** Journal entries, and items. */
const SIZES = [
  [500, 300],
  [50, 30],
];
const TARGET = "1.5 ×";
const { hit } = GAMES["Unbound Tales"];

/** @type {(page: Page, tab: string) => Promise<void>} */
const goTo = (page, tab) =>
  page.evaluate(async (tab) => {
    const hash = location.hash.replace(/\w+$/, tab);
    if (hash !== location.hash) await player.go(hash);
  }, tab);

/**
 * Takes a hit, and then undoes it without timing that.
 * @param {Tab} tab
 * @param {string} key
 * @returns {Timer}
 */
const hitting = (tab, key) => async (n) => {
  const time = await tapping(tab, [hit], key)(n);
  await tab[0].evaluate(() => player.press("^Undo"));
  return time;
};

/**
 * Taps the link that lists the entries, and waits until the newest is painted.
 * @param {Tab} tab
 * @param {string} layout
 * @returns {Timer}
 */
const opening =
  ([page, devtools], layout) =>
  async () => {
    const [from, name] = layout === "phone" ? ["journal", "My entries"] : ["play", "Journal"];
    await goTo(page, from);
    const link = page.getByRole("link", { name, exact: true });
    // This waits until the place of the last tap takes another.
    await link.hover();
    const box = await link.boundingBox();
    if (!box) throw new Error(`${name} is not shown`);
    await page.evaluate(() => player.watch(".prose .entry", "Evening", 10_000));
    await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    await realTap(page, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const time = await page.evaluate(
      async () => ((await player.shownAt) ?? NaN) - (player.tappedAt ?? NaN),
    );
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return time;
  };

/**
 * Opens the newest entry, with the caret at the end of its text.
 * @param {Page} page
 */
async function openNewestEntry(page) {
  await page.evaluate(() => player.press("^Evening"));
  await page.getByRole("dialog").locator("textarea").press("Control+End");
}

/**
 * @param {Tab[]} tabs one for each of `SIZES`
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
async function compare(tabs, url) {
  const pages = tabs.map(([page]) => page);
  /** @type {string[]} */
  const keys = [];
  for (const [index, page] of pages.entries()) {
    await veteran(page, url);
    await withJournalAndItems(page, SIZES[index][0], SIZES[index][1]);
    keys.push(await page.evaluate(() => player.key()));
  }
  /** @type {Row[]} */
  const rows = [];
  for (const [layout, viewport] of Object.entries(LAYOUTS)) {
    /** @type {(what: string, timer: (tab: Tab, key: string) => Timer) => Promise<void>} */
    const measure = async (what, timer) => {
      const timers = tabs.map((tab, index) => timer(tab, keys[index]));
      const [long, short] = await mediansByTurns(timers, 21);
      rows.push([`A long journal: ${what}, ${layout}`, ratioWithTimes(long, short), TARGET]);
    };
    for (const page of pages) await resize(page, viewport);
    await measure("a hit", hitting);
    await measure("opening the entries", (tab) => opening(tab, layout));
    for (const page of pages) await openNewestEntry(page);
    await measure("a keystroke", typing);
    for (const page of pages) {
      await page.evaluate(() => player.press("^Done"));
      await goTo(page, "play");
    }
  }
  return rows;
}

/**
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export function journal(browser, url) {
  return inFreshTab(browser, (...long) =>
    inFreshTab(browser, (...short) => compare([long, short], url)),
  );
}
