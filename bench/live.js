// From the GM's tap to the painted result on six phones, and what that costs a relay.

import { setTimeout as pause } from "node:timers/promises";
import { percentile } from "./lab.js";
import { GAMES } from "./scenes.js";
import { atTable, FULL_STAMINA, press } from "./table.js";
import { inWords, prepareTap, realTap } from "./tap.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {import("./table.js").Phone} Phone */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {{ time: number, events: number, bytes: number }} Sample */

/** Each takes 1 stamina, so there can be no more than a character has. */
const HITS = 40;
const WAKINGS = 20;
/** A slot is written at most once a second, so after this much silence nothing is held back. */
const QUIET_MS = 1_300;
const LIMIT_MS = 30_000;

/** @param {Table} table */
async function untilQuiet({ relay }) {
  for (let heard = -1; heard < relay.recorded.length; await pause(QUIET_MS)) {
    heard = relay.recorded.length;
  }
}

/** @param {Table} table */
async function healEveryone(table) {
  const [, ...heal] = GAMES["Unbound Tales"].heal;
  for (const { page } of table.phones) await press(page, "^9$", "^9$", ...heal);
  await untilQuiet(table);
}

/** @type {(page: Page, selector: string, pattern: string) => Promise<void>} */
const watch = (page, selector, pattern) =>
  page.evaluate((it) => player.watch(it.selector, it.pattern, it.limit), {
    selector,
    pattern,
    limit: LIMIT_MS,
  });

/** @type {(page: Page, stamina: number) => Promise<void>} */
const watchSheet = (page, stamina) =>
  watch(page, '[aria-label="Vitals"] button', `^${stamina}\\s*/ ${FULL_STAMINA} stamina`);

/** @type {(page: Page, name: string, stamina: number) => Promise<void>} */
const watchView = (page, name, stamina) =>
  watch(page, '[aria-label="Order"] li', `${name}.*(?<!\\d)${stamina}\\s*/ ${FULL_STAMINA}`);

/** @type {(page: Page) => Promise<number>} */
const shownAt = async (page) => (await page.evaluate(() => player.shownAt)) ?? NaN;

/** @type {(targets: Phone[]) => string[]} */
const hitOn = (targets) => [...targets.map(({ name }) => `^${name}`), "^1$", "^Take"];

/**
 * Hits these characters, and waits for what each phone is watching for.
 * @param {Table} table
 * @param {Phone[]} targets
 * @returns {Promise<Sample>} with the time of the slowest phone
 */
async function timeHit(table, targets) {
  const { gm, phones, relay } = table;
  const point = await prepareTap(gm, hitOn(targets));
  const before = relay.recorded.length;
  const painted = Promise.all(phones.map(({ page }) => shownAt(page)));
  await realTap(gm, point);
  const last = Math.max(...(await painted));
  const time = last - ((await gm.evaluate(() => player.tappedAt)) ?? NaN);
  await untilQuiet(table);
  const events = relay.recorded.slice(before).map((event) => JSON.stringify(event));
  return { time, events: events.length, bytes: events.join("").length };
}

/** @param {Table} table */
async function hitTogether(table) {
  const samples = [];
  for (let n = 1; n <= HITS; n++) {
    for (const { page } of table.phones) await watchSheet(page, FULL_STAMINA - n);
    samples.push(await timeHit(table, table.phones));
  }
  return samples;
}

/**
 * The one who is hit looks at their sheet, and the others at the fight.
 * @param {Table} table
 */
async function hitByTurns(table) {
  const { phones } = table;
  for (const { page } of phones) await press(page, "^The fight");
  const samples = [];
  for (let n = 0; n < HITS; n++) {
    const target = phones[n % phones.length];
    const stamina = FULL_STAMINA - 1 - Math.floor(n / phones.length);
    await press(target.page, "^Close");
    await untilQuiet(table);
    for (const { page } of phones) {
      await (page === target.page
        ? watchSheet(page, stamina)
        : watchView(page, target.name, stamina));
    }
    samples.push(await timeHit(table, [target]));
    await press(target.page, "^The fight");
  }
  for (const { page } of phones) await press(page, "^Close");
  return samples;
}

/**
 * Each phone in turn is hit while it sleeps, with a dead socket that still looks open.
 * @param {Table} table
 * @returns {Promise<number[]>} milliseconds from waking to the painted hit
 */
async function timeWakings(table) {
  const { gm, phones } = table;
  const times = [];
  for (let n = 0; n < WAKINGS; n++) {
    const phone = phones[n % phones.length];
    await phone.device.sleep({ silently: true });
    await press(gm, ...hitOn([phone]));
    await untilQuiet(table);
    await watchSheet(phone.page, FULL_STAMINA - 1 - Math.floor(n / phones.length));
    const wokenAt = Date.now();
    await phone.device.wake();
    times.push((await shownAt(phone.page)) - wokenAt);
    await untilQuiet(table);
  }
  return times;
}

/** @type {(what: string, samples: Sample[]) => Row[]} */
function rows(what, samples) {
  /** @type {(figure: keyof Sample) => number[]} */
  const all = (figure) => samples.map((sample) => sample[figure]);
  const [events, bytes] = [percentile(all("events"), 50), percentile(all("bytes"), 50)];
  return [
    [`${what}: from the tap to the slowest of six phones`, inWords(all("time")), "300 ms"],
    [`${what}: sent to a relay`, `${events} events, ${bytes.toLocaleString("en")} bytes`],
  ];
}

/**
 * @param {import("./lab.js").Browser} browser
 * @returns {Promise<Row[]>}
 */
export function live(browser) {
  return atTable(browser, { players: 6 }, async (table) => {
    await press(table.gm, ...GAMES["Unbound Tales"].begin);
    await untilQuiet(table);
    const byTurns = await hitByTurns(table);
    await healEveryone(table);
    const wakings = await timeWakings(table);
    await healEveryone(table);
    const together = await hitTogether(table);
    return [
      ...rows("A hit on one", byTurns),
      ...rows("A hit on all six", together),
      ["A woken phone shows the hit that it missed", inWords(wakings), "1,000 ms"],
    ];
  });
}
