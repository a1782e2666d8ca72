// What a long log costs, beside a short one, and how soon a step is on the disk.

import { inProfileOnDisk, ms, percentile, ratio } from "./lab.js";
import { medianOpenings } from "./load.js";
import { veteran, withLogOf } from "./scenes.js";
import { inWords, onASheet, timeStep } from "./tap.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {[Page, import("./lab.js").Devtools]} Tab */

const LINES = [200, 50_000];
const TAPS = 60;

/**
 * Taps in each tab by turns, so that all meet the same noise.
 * @param {Tab[]} tabs
 * @returns {Promise<{ painted: number[], committed: number[] }[]>} milliseconds, for each tab
 */
async function timeTaps(tabs) {
  const steps = onASheet("Unbound Tales");
  /** @type {Awaited<ReturnType<typeof timeTaps>>} */
  const times = tabs.map(() => ({ painted: [], committed: [] }));
  for (let n = 0; n < TAPS; n++) {
    for (const [index, [page, devtools]] of tabs.entries()) {
      const key = await page.evaluate(() => player.key());
      times[index].painted.push(await timeStep(page, devtools, steps[n % steps.length], key));
      times[index].committed.push((await page.evaluate(() => player.committed)) ?? NaN);
    }
  }
  return times;
}

/**
 * @param {Page} page
 * @returns {Promise<number>} how many milliseconds it takes to find the oldest line, at full speed
 */
async function timeSearch(page) {
  await page.getByRole("link", { name: "Journal" }).click();
  const started = performance.now();
  await page.getByRole("textbox", { name: "Search the journal" }).fill("ford");
  await page.getByText("Crossed the ford").waitFor();
  return performance.now() - started;
}

/**
 * @param {Tab[]} tabs one for each of `LINES`
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
async function compare(tabs, url) {
  for (const [index, [page]] of tabs.entries()) {
    await veteran(page, url);
    await withLogOf(page, LINES[index]);
  }
  const [openShort, openLong] = await medianOpenings(tabs);
  const [short, long] = await timeTaps(tabs);
  const [tapShort, tapLong] = [short, long].map(({ painted }) => percentile(painted, 50));
  return [
    ["Opening with 200 lines of log", ms(openShort)],
    ["With 50,000, against 200", `${ratio(openLong, openShort)} (${ms(openLong)})`, "1 ×"],
    [`A tap with 200 lines (median of ${TAPS})`, ms(tapShort)],
    ["With 50,000, against 200", `${ratio(tapLong, tapShort)} (${ms(tapLong)})`, "1 ×"],
    ["From a tap to the disk, 95th percentile", inWords([...short.committed, ...long.committed])],
    ["Finding the oldest of 50,000 lines", ms(await timeSearch(tabs[1][0]))],
  ];
}

/**
 * @param {import("./lab.js").Browser} _browser not used, since its storage is only in memory
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export function log(_browser, url) {
  return inProfileOnDisk((...short) => inProfileOnDisk((...long) => compare([short, long], url)));
}
