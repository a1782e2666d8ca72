// From a real tap or key to its painted result, saving included, with the CPU slowed.

import { serve } from "../tests/e2e/support/server.js";
import { FLOOR, inFreshTab, LAYOUTS, ms, percentile, ratio, SLOW_CPU, visit } from "./lab.js";
import { crowd, GAMES, storeCopies, largeEncounter, veteran } from "./scenes.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {import("./lab.js").Devtools} Devtools */
/** @typedef {import("./scenes.js").Game} Game */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {string[][]} Steps each step's buttons, of which only the last is timed */

const SAMPLES = 40;
const TYPED = "of the North";

/** @type {(game: Game) => Steps} */
export const onASheet = (game) => [GAMES[game].hit, ["^Undo"], ["^Redo"], GAMES[game].heal];
/** @type {(game: Game) => Steps} */
const inAnEncounter = (game) => [
  ["^Copy", "^Bandit 1", "^Bandit 2", "^1$", GAMES[game].take],
  ["^Undo"],
  ["^Next"],
  ["^Next"],
];

/**
 * Presses each button but the last, and waits until that one can take a real tap.
 * @param {Page} page
 * @param {string[]} buttons
 * @returns {Promise<Point>} the middle of the last
 */
export function prepareTap(page, buttons) {
  return page.evaluate(async (buttons) => {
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
}

/**
 * @param {Page} page
 * @param {Point} point
 */
export async function realTap(page, { x, y }) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  // A finger rests for a few frames, so the pressed look is painted before it lifts.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await page.mouse.up();
}

/**
 * @param {Page} page
 * @param {Devtools} devtools
 * @param {string[]} buttons
 * @param {string} key what the step must write to
 * @returns {Promise<number>} milliseconds
 */
export async function timeStep(page, devtools, buttons, key) {
  const stored = () => page.evaluate((key) => localStorage[key], key);
  const before = await stored();
  const point = await prepareTap(page, buttons);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
  await realTap(page, point);
  const time = await page.evaluate(() => player.painted);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  if (time === undefined || (await stored()) === before) {
    throw new Error(`Tapping ${buttons.join(", ")} saved nothing`);
  }
  return time;
}

/**
 * @param {Page} page
 * @param {Devtools} devtools
 * @param {Steps} steps
 * @param {string} key
 * @returns {Promise<number[]>} milliseconds
 */
async function timeTaps(page, devtools, steps, key, samples = SAMPLES) {
  const times = [];
  for (let n = 0; n < samples; n++) {
    times.push(await timeStep(page, devtools, steps[n % steps.length], key));
  }
  return times;
}

/**
 * Types in a Name field, where each key is saved, logged and shown elsewhere on the screen.
 * @param {Page} page
 * @param {Devtools} devtools
 * @param {string} key what each keystroke must write to
 * @returns {Promise<number[]>} milliseconds
 */
async function timeKeys(page, devtools, key) {
  const field = page.getByRole("textbox", { name: "Name", exact: true });
  const name = await field.inputValue();
  const times = [];
  await field.press("End");
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
  for (let n = 0; n < SAMPLES; n++) {
    await page.keyboard.press(TYPED[n % TYPED.length]);
    times.push((await page.evaluate(() => player.painted)) ?? NaN);
    // A quick typist's pace.
    await page.waitForTimeout(80);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const typed = await field.inputValue();
  const stored = await page.evaluate((key) => localStorage[key], key);
  if (typed.length !== name.length + SAMPLES || !stored.includes(typed)) {
    throw new Error("What was typed was not saved");
  }
  await field.fill(name);
  return times;
}

/**
 * Opens a field called Name: a sheet's, or in an encounter, a foe's.
 * @param {Page} page
 * @param {boolean} isEncounter
 * @returns {Promise<() => Promise<void>>} the way back
 */
async function openName(page, isEncounter) {
  if (isEncounter) {
    await page.evaluate(() => player.press("^Bandit 1", "^Actions"));
    return () => page.evaluate(() => player.press("^Close", "^Clear the selection"));
  }
  const play = await page.evaluate(() => location.hash);
  await page.evaluate((hash) => player.go(hash), play.replace("play", "sheet"));
  await page.evaluate(() => player.press("^Edit Identity"));
  return () => page.evaluate((hash) => player.go(hash), play);
}

/**
 * What this method reports for a tap on a page that does next to nothing.
 * @param {import("./lab.js").Browser} browser
 * @returns {Promise<number[]>}
 */
async function timeFloor(browser) {
  const site = await serve({ folder: FLOOR });
  const times = await inFreshTab(browser, async (page, devtools) => {
    await visit(page, site.url);
    return timeTaps(page, devtools, [["^Count"]], "floor:count", SAMPLES / 2);
  });
  await site.close();
  return times;
}

/** @param {number[]} times */
export const inWords = (times) =>
  `${ms(percentile(times, 95))}, median ${ms(percentile(times, 50))}`;

/**
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function tap(browser, url) {
  const scenes = [
    { scene: "5 stored", stored: 5, seats: 0, target: "2 ×" },
    { scene: "50 stored", stored: 50, seats: 0, target: "2 ×" },
    { scene: "an encounter of 6", stored: 0, seats: 6, target: "2 ×" },
    { scene: "an encounter of 60", stored: 0, seats: 60, target: "3 ×" },
  ];
  /** @type {number[]} */
  const floor = [];
  /** @type {[string, number[], string][]} */
  const cells = [];
  for (const game of /** @type {Game[]} */ (Object.keys(GAMES))) {
    for (const { scene, stored, seats, target } of scenes) {
      // In turns with the scenes, so that both meet the same noise.
      floor.push(...(await timeFloor(browser)));
      await inFreshTab(browser, async (page, devtools) => {
        await veteran(page, url, game);
        await (seats
          ? largeEncounter(page, seats, game)
          : storeCopies(page, stored, GAMES[game].hero));
        const key = await page.evaluate(() => player.key());
        for (const [layout, viewport] of Object.entries(LAYOUTS)) {
          await page.setViewportSize(viewport);
          await page.evaluate(() => new Promise(requestAnimationFrame));
          const [where, steps] = [`${game}, ${scene}, ${layout}`, seats ? inAnEncounter : onASheet];
          cells.push([`Tap: ${where}`, await timeTaps(page, devtools, steps(game), key), target]);
          const goBack = await openName(page, seats > 0);
          cells.push([`Key: ${where}`, await timeKeys(page, devtools, key), target]);
          await goBack();
        }
      });
    }
  }
  /** @type {(cell: (typeof cells)[0]) => Row} */
  const row = ([what, times, target]) => {
    return [
      what,
      `${ratio(percentile(times, 95), percentile(floor, 95))} (${inWords(times)})`,
      target,
    ];
  };
  return [["Tap to paint on the floor page, 95th percentile", inWords(floor)], ...cells.map(row)];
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
        const measured = await timeTaps(page, devtools, onASheet("Unbound Tales"), key, 20);
        rows.push([
          `Tap: ${conditions} conditions, ${skills} more skills, ${layout}`,
          inWords(measured),
          "in proportion",
        ]);
      }
    });
  }
  return rows;
}
