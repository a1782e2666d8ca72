// From a real tap or key to its painted result, saving included, with the CPU slowed.

import { serve } from "../tests/e2e/support/server.js";
import { FLOOR, inFreshTab, LAYOUTS, ms, percentile, ratio, SLOW_CPU, visit } from "./lab.js";
import { crowd, GAMES, storeCopies, largeEncounter, veteran } from "./scenes.js";

/** @typedef {import("./lab.js").Browser} Browser */
/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {import("./lab.js").Devtools} Devtools */
/** @typedef {import("./scenes.js").Game} Game */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {string[][]} Steps each step's buttons, of which only the last is timed */
/** @typedef {[Page, Devtools]} Tab */
/** @typedef {(n: number) => Promise<number>} Timer takes its nth sample, in milliseconds */
/** @typedef {{ name: string, stored: number, seats: number, target: string }} Scene */

const SAMPLES = 32;
const TYPED = "of the North";

/** @type {(game: Game) => Steps} */
export const onASheet = (game) => [GAMES[game].hit, ["^Undo"], ["^Redo"], GAMES[game].heal];
/** @type {(game: Game) => Steps} */
export const inAnEncounter = (game) => [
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
 * Takes the steps in order, and then starts again.
 * @param {Tab} tab
 * @param {Steps} steps
 * @param {string} key what each step must write to
 * @returns {Timer}
 */
export const tapping =
  ([page, devtools], steps, key) =>
  (n) =>
    timeStep(page, devtools, steps[n % steps.length], key);

/**
 * Types in the field that has the focus, and checks that each key is saved.
 * @param {Tab} tab
 * @param {string} key what each keystroke must write to
 * @returns {Timer}
 */
export const typing =
  ([page, devtools], key) =>
  async (n) => {
    const field = page.locator(":focus");
    const before = await field.inputValue();
    await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    await page.keyboard.press(TYPED[n % TYPED.length]);
    const time = await page.evaluate(() => player.painted);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const typed = await field.inputValue();
    const isSaved = await page.evaluate(
      ([key, typed]) => localStorage[key].includes(typed.trim()),
      [key, typed],
    );
    if (time === undefined || typed.length !== before.length + 1 || !isSaved) {
      throw new Error("What was typed was not saved");
    }
    return time;
  };

/**
 * Takes one sample from each timer in turn, so that all meet the same noise.
 * @param {Timer[]} timers
 * @returns {Promise<number[]>} the median of each, in milliseconds
 */
export async function mediansByTurns(timers, samples = SAMPLES) {
  /** @type {number[][]} */
  const times = timers.map(() => []);
  for (let n = 0; n < samples; n++) {
    for (const [index, timer] of timers.entries()) times[index].push(await timer(n));
  }
  return times.map((own) => percentile(own, 50));
}

/** @type {(time: number, against: number) => string} */
export const ratioWithTimes = (time, against) =>
  `${ratio(time, against)} (${ms(time)} against ${ms(against)})`;

/**
 * @param {Page} page
 * @param {{ width: number, height: number }} viewport
 */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/**
 * Opens a field called Name, with the caret at its end: a sheet's, or in an encounter, a foe's.
 * @param {Page} page
 * @param {boolean} isEncounter
 * @returns {Promise<() => Promise<void>>} what puts the name back, and returns to play
 */
export async function openName(page, isEncounter) {
  const play = await page.evaluate(() => location.hash);
  if (isEncounter) {
    await page.evaluate(() => player.press("^Bandit 1", "^Actions"));
  } else {
    await page.evaluate((hash) => player.go(hash), play.replace("play", "sheet"));
    await page.evaluate(() => player.press("^Edit Identity"));
  }
  const field = page.getByRole("textbox", { name: "Name", exact: true });
  const name = await field.inputValue();
  await field.press("End");
  return async () => {
    await field.fill(name);
    await (isEncounter
      ? page.evaluate(() => player.press("^Close", "^Clear the selection"))
      : page.evaluate((hash) => player.go(hash), play));
  };
}

/** @param {number[]} times */
export const inWords = (times) =>
  `${ms(percentile(times, 95))}, median ${ms(percentile(times, 50))}`;

/**
 * Times taps and keys on the open screen, each by turns with a tap on the floor page.
 * @param {Tab} app
 * @param {Tab} floor
 * @param {Game} game
 * @param {Scene} scene
 * @returns {Promise<Row[]>}
 */
async function compareWithFloor(app, floor, game, { name, seats, target }) {
  const [page] = app;
  const key = await page.evaluate(() => player.key());
  const steps = seats ? inAnEncounter(game) : onASheet(game);
  /** @type {(timer: Timer) => Promise<string>} */
  const measure = async (timer) => {
    const [own, least] = await mediansByTurns([timer, tapping(floor, [["^Count"]], "floor:count")]);
    return ratioWithTimes(own, least);
  };
  /** @type {Row[]} */
  const taps = [];
  /** @type {Row[]} */
  const keys = [];
  for (const [layout, viewport] of Object.entries(LAYOUTS)) {
    await resize(page, viewport);
    await resize(floor[0], viewport);
    taps.push([
      `${game}, ${name}: tap, ${layout}`,
      await measure(tapping(app, steps, key)),
      target,
    ]);
    const goBack = await openName(page, seats > 0);
    keys.push([`${game}, ${name}: key, ${layout}`, await measure(typing(app, key)), target]);
    await goBack();
  }
  return [...taps, ...keys];
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {Scene[]} scenes
 * @returns {Promise<Row[]>}
 */
async function timeScenes(browser, url, scenes) {
  const site = await serve({ folder: FLOOR });
  /** @type {Row[]} */
  const rows = [];
  await inFreshTab(browser, async (...floor) => {
    await visit(floor[0], site.url);
    for (const game of /** @type {Game[]} */ (Object.keys(GAMES))) {
      for (const scene of scenes) {
        await inFreshTab(browser, async (page, devtools) => {
          await veteran(page, url, game);
          await (scene.seats
            ? largeEncounter(page, scene.seats, game)
            : storeCopies(page, scene.stored, GAMES[game].hero));
          rows.push(...(await compareWithFloor([page, devtools], floor, game, scene)));
        });
      }
    }
  }).finally(() => site.close());
  return rows;
}

/** @type {(browser: Browser, url: string) => Promise<Row[]>} */
export const tap = (browser, url) =>
  timeScenes(browser, url, [
    { name: "5 stored", stored: 5, seats: 0, target: "2.5 ×" },
    { name: "50 stored", stored: 50, seats: 0, target: "2.5 ×" },
  ]);

/** @type {(browser: Browser, url: string) => Promise<Row[]>} */
export const tapOfSix = (browser, url) =>
  timeScenes(browser, url, [{ name: "an encounter of 6", stored: 0, seats: 6, target: "2.5 ×" }]);

/** @type {(browser: Browser, url: string) => Promise<Row[]>} */
export const tapOfSixty = (browser, url) =>
  timeScenes(browser, url, [{ name: "an encounter of 60", stored: 0, seats: 60, target: "3 ×" }]);

/**
 * Sheets far larger than any in play, to show how a tap's cost grows.
 * @param {Browser} browser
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
        await resize(page, viewport);
        const timer = tapping([page, devtools], onASheet("Unbound Tales"), key);
        const [median] = await mediansByTurns([timer], 20);
        rows.push([
          `Tap: ${conditions} conditions, ${skills} more skills, ${layout}`,
          ms(median),
          "in proportion",
        ]);
      }
    });
  }
  return rows;
}
