// Characters and encounters to measure, made by playing the app.

import { visit } from "./lab.js";

/** @typedef {import("./lab.js").Page} Page */
/** @typedef {keyof typeof GAMES} Game */

/** Each game's ready-made character, and the buttons and fields in which the games differ. */
export const GAMES = {
  "Unbound Tales": {
    hero: "Brannoc",
    hit: ["^9$", "^Blunt$", "^2 dice"],
    heal: ["^3$", "^Heal$", "^Costs a Recovery", "^Heal(?!ing)."],
    take: "^Take",
    health: "Maximum stamina",
    begin: ["^Roll initiative", "^Roll for me", "^Next"],
  },
  "Death Clock": {
    hero: "Ysolde",
    hit: ["^8$", "^Slashing$", "^Full"],
    heal: ["^3$", "^Heal$", "^Heal(?!ing)."],
    take: "^Full",
    health: "HP",
    begin: ["^Next"],
  },
};

/**
 * Makes the ready-made character, and plays until it has 200 lines of log and all its undo steps.
 * @param {Page} page
 * @param {string} url
 * @param {Game} [game] the sheets of Unbound Tales are the larger
 */
export async function veteran(page, url, game = "Unbound Tales") {
  await visit(page, url);
  await page.getByRole("button", { name: `Try ${GAMES[game].hero}` }).click();
  await page.getByRole("region", { name: "Pad" }).waitFor();
  await page.evaluate(async ({ hit, heal }) => {
    for (let round = 0; round < 101; round++) await player.press(...hit, ...heal);
    const { log, undo } = JSON.parse(localStorage[player.key()]).history;
    if (log.length < 200 || undo.length < 30) throw new Error("The history is not full");
  }, GAMES[game]);
}

/**
 * Stores copies of the open character, named "Copy 1" and up, until there are `count` in all.
 * @param {Page} page
 * @param {number} count
 * @param {string} [name] that of the open character
 */
export async function storeCopies(page, count, name = "Brannoc") {
  await page.evaluate(
    ({ count, name }) => {
      const text = localStorage[player.key()];
      for (let n = 1; n < count; n++) {
        const copy = { ...JSON.parse(text.replaceAll(name, `Copy ${n}`)), id: `copy${n}` };
        localStorage[`mettle:doc:${copy.id}`] = JSON.stringify(copy);
      }
    },
    { count, name },
  );
  await visit(page, page.url());
}

/**
 * Imports and opens a copy of the open character, whose log is so many lines, a minute apart.
 * The oldest is about a ford, and the others repeat the character's own.
 * @param {Page} page
 * @param {number} lines
 */
export async function withLogOf(page, lines) {
  const copy = { ...JSON.parse(await page.evaluate(() => localStorage[player.key()])), id: "long" };
  const played = copy.history.log;
  copy.history.log = Array.from({ length: lines }, (_, n) => ({
    ...(n === 0 ? { round: 0, text: "Crossed the ford" } : played[n % played.length]),
    at: copy.saved - (lines - n) * 60_000,
  }));
  const buffer = Buffer.from(JSON.stringify(copy));
  await page.evaluate(() => player.go("#/import"));
  const file = { name: "long.json", mimeType: "application/json", buffer };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.getByRole("region", { name: "Pad" }).waitFor();
  // The older lines have then gone to the database.
  await page.waitForFunction(
    () => JSON.parse(localStorage[player.key()] ?? "null")?.history.log.length < 250,
  );
}

/**
 * Opens an encounter in mid-battle with a full log. A third of its seats are copies of the open
 * character, and the rest are foes.
 * @param {Page} page
 * @param {number} seats
 * @param {Game} game
 */
export async function largeEncounter(page, seats, game) {
  await storeCopies(page, seats / 3 + 1, GAMES[game].hero);
  await page.evaluate(() => player.go("#/"));
  await page.evaluate((game) => player.press("^New encounter", `^${game}`), game);
  await page.getByRole("region", { name: "Combatants" }).waitFor();
  await page.evaluate(
    async ({ seats, health, begin, take }) => {
      await player.press("^Add to the party");
      for (let n = 0; n < seats / 3; n++) await player.press("^Copy");
      await player.press("^Done", "^Encounter menu", "^Add foes", "^New foe");
      await player.type("Name", "Bandit");
      await player.type(health, "999");
      await player.type("How many", String((seats * 2) / 3));
      await player.press("^Add Bandit", ...begin);
      for (let n = 0; n < 50; n++) {
        await player.press("^Bandit 1", "^Bandit 2", "^Bandit 3", "^Bandit 4", "^1$", take);
      }
    },
    { seats, ...GAMES[game] },
  );
}

/**
 * Gives the open character this many conditions, each with a penalty on every roll, and this many
 * more skills. Adding them by tapping would take minutes, so they are copied in storage.
 * @param {Page} page
 * @param {number} conditions
 * @param {number} skills
 */
export async function crowd(page, conditions, skills) {
  await page.evaluate(() => player.press("^Add a condition", "^Fatigued", "^Add Fatigued"));
  await page.evaluate(
    ([conditions, skills]) => {
      const stored = JSON.parse(localStorage[player.key()]);
      const sheet = stored.content.Character.UnboundTales;
      /** @type {(entry: object, count: number, name: string, firstId: number) => object[]} */
      const copies = (entry, count, name, firstId) =>
        Array.from({ length: count }, (_, n) => ({
          ...entry,
          id: firstId + n,
          name: `${name} ${n}`,
        }));
      sheet.conditions = copies(sheet.conditions[0], conditions, "Curse", 1_000);
      sheet.skills.push(...copies({ ...sheet.skills[0], built_in: null }, skills, "Craft", 2_000));
      localStorage[player.key()] = JSON.stringify(stored);
    },
    [conditions, skills],
  );
  await visit(page, page.url());
}

/**
 * Gives the open character this many journal entries, of about 80 words each, and this many items.
 * @param {Page} page
 * @param {number} entries
 * @param {number} items
 */
export async function withJournalAndItems(page, entries, items) {
  await page.evaluate(
    ([entries, items]) => {
      const stored = JSON.parse(localStorage[player.key()]);
      const { profile } = stored.content.Character.UnboundTales;
      const sentence =
        "We crossed the ford at dusk, and the miller’s son told us what he had seen. ";
      profile.journal = Array.from({ length: entries }, (_, n) => ({
        id: 1_000 + n,
        title: `Evening ${n + 1}`,
        date: `Day ${n + 1}`,
        text: sentence.repeat(5).trim(),
      }));
      while (profile.items.length < items) {
        const n = profile.items.length;
        profile.items.push({ id: 1_000 + n, name: `Trinket ${n}`, quantity: 1, hundredths: 0 });
      }
      localStorage[player.key()] = JSON.stringify(stored);
    },
    [entries, items],
  );
  await visit(page, page.url());
}
