// What a player does with one character, in a player's words.

import { appStarted, expect, openApp } from "./fixtures.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {Page | Locator} Scope */
/** @typedef {Record<string, string | number | boolean>} Values */

/** A window wide enough for the side-by-side layout. */
export const DESKTOP = { width: 1280, height: 800 };

/**
 * @param {Scope} scope
 * @param {string | RegExp} name a string is the whole name
 * @returns {Locator}
 */
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/**
 * @param {Scope} scope
 * @param {string} name
 * @returns {Locator}
 */
export const region = (scope, name) => scope.getByRole("region", { name, exact: true });

/** @param {Page} page */
export const vitals = (page) => region(page, "Vitals");
/** @param {Page} page */
export const pad = (page) => region(page, "Pad");
/** @param {Page} page */
export const due = (page) => region(page, "Roll due");
/** @param {Page} page */
export const lastStep = (page) => region(page, "Last result");
/** @param {Page} page */
export const dialog = (page) => page.locator("dialog[open]");
/**
 * @param {Scope} scope
 * @param {string} title
 */
export const card = (scope, title) => scope.getByRole("group", { name: title, exact: true });
/** @param {Page} page */
export const log = (page) => card(page, "Log");

/** The pad's button that turns the amount into healing, and not the one that applies it. */
export const HEAL = /^Heal$/;

/**
 * @param {string} label
 * @returns {RegExp} for a name that begins with these words, as a button's does before its price
 */
export const starting = (label) =>
  new RegExp(`^${label.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&")}(?![\\w…])`);

/**
 * An open dialog hides the page from the player, so it does from the helpers too.
 * @param {Scope} scope
 * @returns {Promise<Scope>}
 */
async function front(scope) {
  return "goto" in scope && (await dialog(scope).isVisible()) ? dialog(scope) : scope;
}

/**
 * Taps buttons in turn, each found by how its name begins.
 * @param {Scope} scope
 * @param {...(string | RegExp)} labels
 */
export async function tap(scope, ...labels) {
  for (const label of labels) {
    await button(await front(scope), typeof label === "string" ? starting(label) : label).click();
  }
}

/**
 * Follows a link, such as a tab, and waits for a tab to become the current one.
 * @param {Page} page
 * @param {string} name
 */
export async function go(page, name) {
  const link = page.getByRole("link", { name, exact: true });
  await link.click();
  await expect(link.and(page.locator(":not([aria-current])"))).toHaveCount(0);
}

/**
 * @param {Scope} scope
 * @param {string} name
 * @returns {Locator} the text field, list or switch of that name
 */
export const field = (scope, name) =>
  scope
    .getByRole("textbox", { name, exact: true })
    .or(scope.getByRole("combobox", { name, exact: true }))
    .or(scope.getByRole("switch", { name, exact: true }));

/**
 * Sets fields by name: a boolean for a switch, an option's label for a list, or else text.
 * @param {Scope} scope
 * @param {Values} values
 */
export async function fill(scope, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = field(await front(scope), name);
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((element) => element.tagName === "SELECT")) {
      await control.selectOption({ label: String(value) });
    } else await control.fill(String(value));
  }
}

/**
 * Goes to the Character tab, and starts to edit every card there.
 * @param {Page} page
 */
export async function editSheet(page) {
  await go(page, "Character");
  for (const title of ["Identity", "Attributes", "Health"]) {
    const edit = button(page, `Edit ${title}`);
    await expect(card(page, title)).toBeVisible();
    if (await edit.isVisible()) await edit.click();
  }
}

/**
 * Opens a folded part of a screen or a dialog.
 * @param {Scope} scope
 * @param {string} title
 */
export async function unfold(scope, title) {
  await (await front(scope)).locator("summary", { hasText: title }).click();
}

/**
 * Opens the app on a ready-made character's Play tab.
 * @param {Page} page
 * @param {"Brannoc" | "Ysolde"} name Unbound Tales or Death Clock
 */
export async function readyMade(page, name) {
  await openApp(page, "./#/new");
  await tap(region(page, "New character"), `Try ${name}`);
  await expect(vitals(page)).toBeVisible();
}

/** The fold on the New character screen that passes guided creation by. */
export const SHORT_FORM = "I have the numbers already";

/**
 * Makes a character by the short form, from the New character screen.
 * @param {Page} page
 * @param {Values} [values]
 */
export async function createFromNumbers(page, values = {}) {
  await unfold(page, SHORT_FORM);
  await fill(page, values);
  await tap(page, "Create");
}

/**
 * Opens the app, makes a character and ends on its Play tab.
 * @param {Page} page
 * @param {"Unbound Tales" | "Death Clock"} game
 * @param {Values} [values] fields of the form, such as `{ Name: "Odo", CON: 12 }`
 */
export async function newCharacter(page, game, values = {}) {
  await openApp(page, "./#/new");
  await button(page, game).click();
  await createFromNumbers(page, values);
  await expect(vitals(page)).toBeVisible();
}

/**
 * Goes to the log, which a desktop has beside every tab.
 * @param {Page} page
 */
export async function goToLog(page) {
  await go(page, "Journal");
  if (await page.getByRole("navigation", { name: "Journal" }).isVisible()) await go(page, "Log");
}

/**
 * Goes to the part of the Journal tab that the player writes.
 * @param {Page} page
 */
export async function goToEntries(page) {
  await go(page, "Journal");
  await go(page, "My entries");
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await appStarted(page);
}

/**
 * Taps an amount on the pad's keys.
 * @param {Page} page
 * @param {number} amount
 */
export async function digits(page, amount) {
  for (const digit of String(amount)) await button(pad(page), digit).click();
}

/**
 * Taps an amount and then the pad's buttons, as in `onPad(page, 17, "Blunt", "2 dice")`.
 * @param {Page} page
 * @param {number} amount
 * @param {...(string | RegExp)} labels
 */
export async function onPad(page, amount, ...labels) {
  await digits(page, amount);
  await tap(pad(page), ...labels);
}

/**
 * Taps the faces of real dice, of up to 20 sides, without confirming them.
 * @param {Page} page
 * @param {...number} faces
 * @returns {Promise<Locator>} the button that confirms them
 */
export async function enterFaces(page, ...faces) {
  const scope = (await dialog(page).isVisible()) ? dialog(page) : due(page);
  for (const face of faces) await button(scope, String(face)).click();
  return button(scope, /^Confirm/);
}

/**
 * Answers the roll that is due, or the one in the open dialog, with real dice.
 * @param {Page} page
 * @param {...number} faces
 */
export async function realDice(page, ...faces) {
  await (await enterFaces(page, ...faces)).click();
}

/**
 * Gives the character a condition from the catalogue.
 * @param {Page} page
 * @param {string} name
 * @param {Values} [values] fields to set first, such as its damage
 */
export async function addCondition(page, name, values = {}) {
  await tap(page, "Add a condition", name);
  await fill(page, values);
  await tap(page, `Add ${name}`);
}

/**
 * Sets tracked numbers by hand, from the Play tab.
 * @param {Page} page
 * @param {Values} values
 */
export async function setByHand(page, values) {
  await vitals(page).getByRole("button").first().click();
  await fill(page, values);
  await tap(page, "Done");
}

/**
 * Checks the two big numbers of an Unbound Tales character.
 * @param {Page} page
 * @param {number} stamina
 * @param {number} hitPoints
 */
export async function expectStamina(page, stamina, hitPoints) {
  await expect(button(vitals(page), /\/ \d+ stamina/)).toHaveAccessibleName(starting(`${stamina}`));
  await expect(button(vitals(page), /hit points?$/)).toHaveAccessibleName(starting(`${hitPoints}`));
}

/**
 * Checks the HP of a Death Clock character who has no clock running.
 * @param {Page} page
 * @param {number} hp
 */
export async function expectHp(page, hp) {
  await expect(button(vitals(page), /\/ \d+ HP/)).toHaveAccessibleName(starting(`${hp}`));
}

/**
 * Checks a Death Clock character's clock.
 * @param {Page} page
 * @param {number} ticks those left
 * @param {"Wounded" | "Stabilized"} [status]
 */
export async function expectClock(page, ticks, status = "Wounded") {
  await expect(button(vitals(page), /of \d+ ticks$/)).toHaveAccessibleName(starting(`${ticks}`));
  await expect(button(vitals(page), status)).toBeVisible();
}

/**
 * @param {Scope} scope
 * @param {string} name
 * @returns {Locator} the row of a skill, a figure or a piece of gear
 */
export const figure = (scope, name) => button(scope, starting(name));

/**
 * @param {Scope} scope
 * @param {string} name
 * @returns {Locator} the die of a skill or an attack, whose name ends in its number
 */
export const die = (scope, name) => button(scope, starting(`Roll ${name}`));

/**
 * @param {Page} page
 * @param {string | RegExp} words
 * @returns {Locator} the alert that says this, such as why a step was refused
 */
export const alertSaying = (page, words) => page.getByRole("alert").getByText(words);

/**
 * Adjusts the roll that is due.
 * @param {Page} page
 * @param {Values} values such as `{ "Target number (TN)": 16, Favour: 1 }`
 */
export async function adjust(page, values) {
  await tap(page, "Options for this roll");
  await fill(page, values);
  await tap(page, "Done");
}

/**
 * Makes every die that the app throws from now on show this face.
 * @param {Page} page
 * @param {number} face
 */
export const loadDice = (page, face) =>
  page.evaluate((face) => {
    crypto.getRandomValues = (bytes) => bytes.fill(0).fill(face - 1, 0, 1);
  }, face);
