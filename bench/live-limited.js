// A whole fight through a relay that allows 8 events a minute: how late it is, and how complete.

import { setTimeout as pause } from "node:timers/promises";
import { percentile } from "./lab.js";
import { atTable, FULL_STAMINA, press, storedText } from "./table.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("./lab.js").Row} Row */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {{ sent: number[], arrived: number[] }} Times of one kind of step, in order */
/** @typedef {{ page: Page, hits: Times, verdicts: Times, loot: Times }} Tally */

const EVENTS_PER_MINUTE = 8;
/** Three attacks of 5 fell a goblin, and each of the three players has their own. */
const ROUNDS = 3;
const DAMAGE = 4;
/** A brisk table, which never waits for the network. */
const STEP_MS = 5_000;
const LOOK_MS = 200;
/** How long after the last step the rest may take to arrive. */
const LIMIT_MS = 150_000;

/** @type {(log: { text: string }[], words: string) => number} */
const linesWith = (log, words) => log.filter(({ text }) => text.includes(words)).length;

/**
 * Notes the time of whatever has newly reached a phone's storage.
 * @param {Tally} tally
 */
async function noteArrivals({ page, hits, verdicts, loot }) {
  const attacks = verdicts.sent.length;
  const { history, role } = JSON.parse(await storedText(page));
  /** @type {{ reply: object | null }[]} */
  const requests = role.Guest.requests;
  /** @type {(times: Times, count: number) => void} */
  const note = ({ arrived }, count) => {
    while (arrived.length < count) arrived.push(Date.now());
  };
  note(hits, linesWith(history.log, `Took ${DAMAGE} damage`));
  note(verdicts, attacks - requests.filter(({ reply }) => !reply).length);
  note(loot, linesWith(history.log, "Gained 6 sp"));
}

/**
 * Attacks with real dice, which hit for 5.
 * @param {Page} page
 * @param {string} foe
 */
const attack = (page, foe) =>
  page.evaluate(async (foe) => {
    await player.press("^Warhammer");
    if (player.find(foe).ariaPressed !== "true") await player.press(foe);
    await player.press("^Enter my dice", "^9$", "^8$", "^Confirm", "^1$", "^1$", "^Confirm");
  }, foe);

/**
 * A goblin hits each player in turn, and the player strikes back. Then the loot is shared out.
 * @param {Table} table
 * @param {Tally[]} tallies
 */
async function fight({ gm, phones }, tallies) {
  /** @type {(taken: Promise<void>, ...times: Times[]) => Promise<void>} */
  const step = async (taken, ...times) => {
    await taken;
    for (const { sent } of times) sent.push(Date.now());
    await pause(STEP_MS);
  };
  await step(press(gm, "^Roll initiative", "^2$", "^9$", "^Confirm"));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { name, page }] of phones.entries()) {
      await step(press(gm, "^Next"));
      await step(press(gm, `^${name}`, `^${DAMAGE}$`, "^Take"), tallies[index].hits);
      await step(press(gm, "^Next"));
      await step(attack(page, `^Mire goblin ${index + 1}`), tallies[index].verdicts);
    }
  }
  await step(press(gm, "^Encounter menu", "^End battle"));
  await step(press(gm, "^Hand out", "^Hand it out"), ...tallies.map(({ loot }) => loot));
}

/**
 * Whether every phone's sheet, every phone's view and the GM's screen have the same stamina.
 * @param {Table} table
 */
async function isAgreed({ gm, phones }) {
  const stamina = `${FULL_STAMINA - ROUNDS * DAMAGE} / ${FULL_STAMINA}`;
  const [party, view] = [gm.getByRole("list", { name: "Party" }), '[aria-label="Order"] li'];
  const counts = [party.getByRole("button").filter({ hasText: stamina, hasNotText: / way/ })];
  for (const { page } of phones) {
    const sheet = page.getByRole("button", { name: `${stamina} stamina`, includeHidden: true });
    if ((await sheet.count()) === 0) return false;
    counts.push(...[stamina, "Down"].map((hasText) => page.locator(view, { hasText })));
  }
  const found = await Promise.all(counts.map((rows) => rows.count()));
  return found.every((count) => count === phones.length);
}

/** @param {number} milliseconds */
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

/** @type {(what: string, all: Times[]) => Row} */
function row(what, all) {
  const count = all.flatMap(({ sent }) => sent).length;
  const delays = all.flatMap(({ sent, arrived }) => arrived.map((time, n) => time - sent[n]));
  const [median, longest] = [50, 100].map((percent) => seconds(percentile(delays, percent)));
  const measured = `${delays.length} of ${count}, median ${median} late, at most ${longest}`;
  return [`At ${EVENTS_PER_MINUTE} events a minute: ${what}`, measured, "all, once"];
}

/**
 * @param {Table} table
 * @returns {Promise<Row[]>}
 */
async function measure(table) {
  const { gm, phones, relay } = table;
  /** @type {() => Times} */
  const none = () => ({ sent: [], arrived: [] });
  const tallies = phones.map(({ page }) => ({
    page,
    hits: none(),
    verdicts: none(),
    loot: none(),
  }));
  const [startedAt, eventsBefore] = [Date.now(), relay.recorded.length];
  let isLooking = true;
  const look = async () => {
    for (; isLooking; await pause(LOOK_MS)) await Promise.all(tallies.map(noteArrivals));
  };
  const play = async () => {
    await fight(table, tallies);
    const endedAt = tallies[0].loot.sent[0];
    for (const { page } of phones) await press(page, "^The (fight|table)");
    for (; Date.now() < endedAt + LIMIT_MS; await pause(LOOK_MS)) {
      const hasLoot = tallies.every(({ loot }) => loot.arrived.length > 0);
      if (hasLoot && (await isAgreed(table))) return { endedAt, agreedAt: Date.now() };
    }
    return { endedAt, agreedAt: null };
  };
  const [{ endedAt, agreedAt }] = await Promise.all([
    play().finally(() => (isLooking = false)),
    look(),
  ]);

  const limit = `At ${EVENTS_PER_MINUTE} events a minute`;
  const events = relay.recorded.length - eventsBefore;
  const landed = linesWith(JSON.parse(await storedText(gm)).history.log, "Took 5 damage");
  const agreement = agreedAt ? seconds(agreedAt - endedAt) : `not in ${seconds(LIMIT_MS)}`;
  /** @type {(kind: "hits" | "verdicts" | "loot") => Times[]} */
  const all = (kind) => tallies.map((tally) => tally[kind]);
  return [
    [`${limit}: a fight of ${ROUNDS} rounds`, `${seconds(endedAt - startedAt)}, ${events} events`],
    row("the GM's hits on a phone", all("hits")),
    [`${limit}: attacks that landed`, `${landed} of ${ROUNDS * phones.length}`, "all, once"],
    row("their verdicts on a phone", all("verdicts")),
    row("shares of the loot on a phone", all("loot")),
    [`${limit}: from the last step until every screen agrees`, agreement],
  ];
}

/**
 * @param {import("./lab.js").Browser} browser
 * @returns {Promise<Row[]>}
 */
export const liveLimited = (browser) =>
  atTable(browser, { players: 3, eventsPerMinute: EVENTS_PER_MINUTE }, measure);
