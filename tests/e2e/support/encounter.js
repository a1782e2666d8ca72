// What a GM does in the encounter.

import { expect } from "./fixtures.js";
import { anotherTab, storeParty } from "./library.js";
import { button, dialog, fill, region, starting, tap } from "./sheet.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {import("./library.js").Game} Game */

/** @param {any} sheet of Unbound Tales, to be changed into one that owes a Survival save */
export function injuredInBattle(sheet) {
  Object.assign(sheet, { stamina: 0, hit_points: 9 });
  sheet.turn.in_battle = true;
}

/** @param {Page} page */
export const combatants = (page) =>
  region(page, "Combatants")
    .getByRole("list")
    .getByRole("button", { name: /^(?!Move |Reveal )/ });

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Locator} a combatant's row
 */
export const seat = (page, name) =>
  button(region(page, "Combatants").or(page.getByRole("list", { name: "Party" })), starting(name));

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Locator} the button that passes the turn to them
 */
export const next = (page, name) => button(region(page, "Turn"), starting(`Next: ${name}`));

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Locator} their line in the preview for several targets
 */
export const preview = (page, name) =>
  region(page, "What each button does")
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name }) });

/**
 * Starts an empty encounter, from the list.
 * @param {Page} page
 * @param {Game} game
 */
export async function newEncounter(page, game) {
  await tap(page, "New encounter", game);
  await expect(region(page, "Combatants")).toBeVisible();
}

/**
 * Seats saved characters, in this order.
 * @param {Page} page
 * @param {string[]} names
 */
export async function seatParty(page, names) {
  await tap(page, "Encounter menu", "Add to the party", ...names, "Done");
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {number} count
 * @param {import("./sheet.js").Values} [values] other fields of the form
 */
export async function addFoes(page, name, count, values = {}) {
  await tap(page, "Encounter menu", "Add foes", "New foe");
  await fill(page, { Name: name, "How many": count, ...values });
  await tap(page, `Add ${name}`);
  await expect(dialog(page)).toBeHidden();
}

/**
 * Seats one foe from the bestiary for each name.
 * @param {Page} page
 * @param {...string} names
 */
export async function seatFoes(page, ...names) {
  await tap(page, "Encounter menu", "Add foes", ...names, "Done");
}

/**
 * Seats a player who is on their own phone.
 * @param {Page} page
 * @param {string} name
 */
export async function seatPlayer(page, name) {
  await tap(page, "Encounter menu", "Add to the party");
  await fill(page, { "Player's name": name });
  await tap(page, "Add player", "Done");
}

/** @param {Page} page */
export const targets = (page) => region(page, "Targets");

/** @param {Page} page */
export const forecast = (page) => region(page, "Forecast");

/**
 * Has whoever is picked or acting use an attack or an ability on a target.
 * @param {Page} page
 * @param {string} deed
 * @param {string} target
 */
export async function useOn(page, deed, target) {
  await tap(page, deed);
  await tap(targets(page), target);
}

/**
 * Opens the app on a new encounter, with copies of the ready-made character and some bandits.
 * @param {Page} page
 * @param {Game} game
 * @param {Parameters<typeof storeParty>[2]} party
 * @param {number} [bandits]
 */
export async function openEncounter(page, game, party, bandits = 0) {
  await storeParty(page, game, party);
  await newEncounter(page, game);
  await seatParty(page, Array.isArray(party) ? party : Object.keys(party));
  if (bandits > 0) await addFoes(page, "Bandit", bandits);
}

/**
 * Selects combatants.
 * @param {Page} page
 * @param {...string} names
 */
export async function select(page, ...names) {
  for (const name of names) await seat(page, name).click();
}

/**
 * Opens a combatant's own sheet, on its Play tab.
 * @param {Page} page
 * @param {string} name
 */
export async function openSheet(page, name) {
  await select(page, name);
  await page.getByRole("link", { name: "Sheet", exact: true }).click();
  await expect(region(page, "Vitals")).toBeVisible();
}

/**
 * Passes the turn to each in order, and checks that it was theirs to take.
 * @param {Page} page
 * @param {...string} names
 */
export async function turns(page, ...names) {
  for (const name of names) {
    await next(page, name).click();
    await expect(seat(page, name)).toContainText("acting");
  }
}

/**
 * Checks what rows say. A number stands for current stamina or HP.
 * @param {Page} page
 * @param {Record<string, number | string | RegExp>} rows
 */
export async function expectRows(page, rows) {
  for (const [name, says] of Object.entries(rows)) {
    const pattern = typeof says === "number" ? ` ${says} / \\d+` : says;
    await expect(seat(page, name)).toHaveAccessibleName(new RegExp(pattern));
  }
}

/**
 * @param {Page} page
 * @param {number} round
 */
export async function expectRound(page, round) {
  await expect(page.getByText(/^Round \d/).first()).toHaveText(starting(`Round ${round}`));
}

/**
 * Opens the players' view of the encounter that is open, in another tab.
 * @param {Page} page
 * @param {{ width: number, height: number }} [size]
 */
export async function television(page, size = { width: 1280, height: 720 }) {
  const view = await anotherTab(page, `${page.url()}/players`);
  await view.setViewportSize(size);
  await expect(region(view, "Order")).toBeVisible();
  // A tab that is behind another is slow to draw, and so to be tapped.
  await page.bringToFront();
  return view;
}

/**
 * @param {Page} page
 * @param {string} title
 * @returns {Locator} one part of what is owed after a fight
 */
export const owed = (page, title) =>
  region(page, "What is owed").getByRole("group", { name: title, exact: true });

/**
 * Ends the battle from the menu, and calls for the Survival saves.
 * @param {Page} page
 */
export async function callSaves(page) {
  await tap(page, "Encounter menu", "End battle");
  await tap(owed(page, "Survival saves"), "Roll");
}
