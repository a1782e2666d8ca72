// From a real tap to its painted result, saving included, with the CPU slowed.

import { serve } from "../tests/e2e/support/server.js";
import { FLOOR, inFreshTab, LAYOUTS, ms, percentile, SLOW_CPU, visit } from "./lab.js";
import { crowd, storeCopies, table, veteran } from "./scenes.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {string[][]} Steps each step's buttons, of which only the last is timed */

const WHAT = "Tap to paint, 95th percentile";
const SAMPLES = 100;
const TARGET = "50 ms";

/** @type {Steps} */
const ON_A_SHEET = [
  ["^9$", "^Blunt$", "^2 dice"],
  ["^Undo"],
  ["^Redo"],
  ["^3$", "^Heal$", "^Costs a Recovery", "^Heal."],
];
/** @type {Steps} */
const AT_A_TABLE = [
  ["^Copy", "^Bandit 1", "^Bandit 2", "^1$", "^Take"],
  ["^Undo"],
  ["^Next"],
  ["^Next"],
];

/**
 * @param {Page} page
 * @param {import("./lab.js").Devtools} devtools
 * @param {string[]} buttons
 * @param {string} key what the step must write to
 * @returns {Promise<number>} milliseconds
 */
async function timeStep(page, devtools, buttons, key) {
  const stored = () => page.evaluate((key) => localStorage[key], key);
  const before = await stored();
  const { x, y } = await page.evaluate(async (buttons) => {
    await player.press(...buttons.slice(0, -1));
    // A new panel ignores taps until its animation is over.
    for (const animation of document.getAnimations()) animation.finish();
    await new Promise(requestAnimationFrame);
    const button = player.find(buttons[buttons.length - 1]);
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    // The place of the last tap takes no other for a moment.
    for (let frame = 0; frame < 60 && !button.contains(document.elementFromPoint(x, y)); frame++) {
      await new Promise(requestAnimationFrame);
    }
    player.painted = undefined;
    return { x, y };
  }, buttons);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
  await page.mouse.move(x, y);
  await page.mouse.down();
  // A finger rests for a few frames, so the pressed look is painted before it lifts.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await page.mouse.up();
  const time = await page.evaluate(() => player.painted);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  if (time === undefined || (await stored()) === before) {
    throw new Error(`Tapping ${buttons.join(", ")} saved nothing`);
  }
  return time;
}

/**
 * @param {Page} page
 * @param {import("./lab.js").Devtools} devtools
 * @param {Steps} steps
 * @param {string} key
 */
async function sample(page, devtools, steps, key, samples = SAMPLES) {
  const times = [];
  for (let n = 0; n < samples; n++) {
    times.push(await timeStep(page, devtools, steps[n % steps.length], key));
  }
  return `${ms(percentile(times, 95))} (median ${ms(percentile(times, 50))})`;
}

/**
 * What this method reports for a page that does next to nothing.
 * @param {import("./lab.js").Browser} browser
 * @returns {Promise<Row>}
 */
async function floor(browser) {
  const site = await serve({ folder: FLOOR });
  const measured = await inFreshTab(browser, async (page, devtools) => {
    await visit(page, site.url);
    return sample(page, devtools, [["^Count"]], "floor:count");
  });
  await site.close();
  return [`${WHAT}: the floor page`, measured];
}

/**
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function tap(browser, url) {
  /** @type {[string, (page: Page) => Promise<void>, Steps, string][]} */
  const scenes = [
    ["5 characters stored", (page) => storeCopies(page, 5), ON_A_SHEET, TARGET],
    ["50 characters stored", (page) => storeCopies(page, 50), ON_A_SHEET, TARGET],
    ["a table of 6", (page) => table(page, 6), AT_A_TABLE, TARGET],
    ["a table of 60", (page) => table(page, 60), AT_A_TABLE, "10 × the table of 6"],
  ];
  const rows = [await floor(browser)];
  for (const [scene, prepare, steps, target] of scenes) {
    await inFreshTab(browser, async (page, devtools) => {
      await veteran(page, url);
      await prepare(page);
      const key = await page.evaluate(() => player.key());
      for (const [layout, viewport] of Object.entries(LAYOUTS)) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const measured = await sample(page, devtools, steps, key);
        rows.push([`${WHAT}: ${scene}, ${layout}`, measured, target]);
      }
    });
  }
  return rows;
}

/**
 * Sheets far larger than any in play, to show how a tap's cost grows.
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function crowded(browser, url) {
  /** @type {Row[]} */
  const rows = [];
  for (const [conditions, skills] of [
    [125, 50],
    [250, 100],
    [500, 200],
  ]) {
    await inFreshTab(browser, async (page, devtools) => {
      await veteran(page, url);
      await crowd(page, conditions, skills);
      const key = await page.evaluate(() => player.key());
      for (const [layout, viewport] of Object.entries(LAYOUTS)) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const measured = await sample(page, devtools, ON_A_SHEET, key, 20);
        rows.push([
          `${WHAT}: ${conditions} conditions, ${skills} more skills, ${layout}`,
          measured,
          "in proportion",
        ]);
      }
    });
  }
  return rows;
}
