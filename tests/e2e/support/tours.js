// Walks that between them stop at every screen and dialog, for checks that apply to them all.

import { spoilDatabase } from "./database.js";
import { expect, openApp } from "./fixtures.js";
import {
  anotherTab,
  answerPersistence,
  blockStorage,
  fillStorage,
  freeStorage,
  keyOf,
  library,
  poseAsPhone,
} from "./library.js";
import {
  addCondition,
  alertSaying,
  button,
  card,
  dialog,
  editSheet,
  field,
  fill,
  go,
  onPad,
  readyMade,
  realDice,
  region,
  reload,
  setByHand,
  SHORT_FORM,
  tap,
  unfold,
  vitals,
} from "./sheet.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @typedef {object} Guide
 * @property {(name: string) => Promise<void>} stop checks what is on screen
 * @property {(...labels: (string | RegExp)[]) => Promise<void>} enter opens a dialog and checks it
 * @property {(...labels: (string | RegExp)[]) => Promise<void>} peek does that, and closes it
 * @property {(...names: string[]) => Promise<void>} tabs checks those that the layout has
 */

/** @type {Record<string, (page: Page, guide: Guide) => Promise<void>>} */
const TOURS = {
  async "the library"(page, { stop, enter, peek }) {
    await openApp(page);
    await stop("First visit");
    await go(page, "Rules");
    await unfold(page, "Contents");
    await stop("Rules");
    await fill(page, { "Search the rules": "helmet" });
    await stop("Rules that were found");
    await go(page, "Characters");
    await go(page, "New character");
    await unfold(page, SHORT_FORM);
    await fill(page, { Body: "x" });
    await stop("New character");
    await tap(page, "Try Ysolde");
    await expect(vitals(page)).toBeVisible();
    await go(page, "Characters");
    await enter("Manage Ysolde");
    await enter("Share a link");
    const link = await field(page, "Link").inputValue();
    await tap(page, "Close");
    await page.getByRole("link", { name: /Ysolde/ }).click();
    await onPad(page, 3, "Full");
    await go(page, "Characters");
    await tap(page, "Manage Ysolde");
    await go(page, "Print");
    await stop("Print");

    await page.goto(link);
    await expect(button(page, /^Replace mine/)).toBeVisible();
    await stop("A shared character who is already here");
    await go(page, "Characters");
    await go(page, "Import");
    await fill(page, { "Paste a file's text or a link": "{}" });
    await stop("A refused import");
    await fill(page, { "Paste a file's text or a link": link });
    await stop("An import's preview");
    await go(page, "Characters");
    await tap(page, "Manage Ysolde", "Duplicate");
    await expect(vitals(page)).toBeVisible();
    await go(page, "Characters");
    await tap(page, /^Manage Ysolde$/, "Delete");
    await stop("Characters");
    await peek("Erase Ysolde");
    await go(page, "Settings");
    await stop("Settings");
    await page.goto("./#/c/nobody/play");
    await expect(region(page, "Not open")).toBeVisible();
    await stop("Not open");
  },

  async "Unbound Tales in play"(page, { stop, enter, peek }) {
    await readyMade(page, "Brannoc");
    await stop("At rest");
    await tap(page, "Roll Warhammer", "Grit");
    await stop("An attack");
    await field(page, "Amount").press("Enter");
    await stop("A refusal");
    await tap(page, "Dismiss");
    await onPad(page, 53, "Blunt");
    await stop("A hit on the pad");
    await peek("More types");
    await enter("Options for this hit");
    await peek("Add damage");
    await tap(page, "Roll the amount");
    await fill(page, { Roll: "2d6+3 slashing + 1d4 fire" });
    await stop("A typed roll");
    await tap(page, "Close", "2 dice");
    await fill(page, { Amount: "4 cold iron" });
    await stop("A new damage type");
    await page.keyboard.press("Escape");
    await enter("Add a condition");
    await enter("Burning");
    await tap(page, "Add Burning");
    await realDice(page, 2);
    await peek("Burning");
    await peek("Roll Healing salve");
    await enter("More steps");
    await tap(page, "End battle");
    await stop("The Survival save");
    await peek("Options for this roll");
    await peek("How this roll works");
    await tap(page, "Heal first", /^4$/);
    await stop("Healing");
    await tap(page, "Back to the roll");
    await realDice(page, 1, 1, 1);
    await stop("Dead");
  },

  async "the sheet"(page, { stop, enter, peek, tabs }) {
    await readyMade(page, "Brannoc");
    await enter(/\/ \d+ stamina$/);
    await fill(page, { "Hit points": "two" });
    await tap(page, "Done");
    await stop("A refused value");
    await fill(page, { "Hit points": 2 });
    await tap(page, "Done");
    await enter("Rest");
    await tap(page, "Close", "Start turn");
    await onPad(page, 9, "Take");
    await tap(page, "More steps", "End battle", "Rest");
    await peek("Long Rest");
    await tabs("Journal", "Skills");
    await peek("Roll any dice");
    await tap(page, "Edit Skills");
    await stop("Editing skills");
    await peek("Portrait");
    await tabs("Gear");
    await tap(card(page, "Weapons"), "Warhammer");
    await stop("A weapon");
    await tap(page, "Close");
    await tap(page, "Rations");
    await peek("Buy several");
    await tap(page, "Rations");
    await peek("Give");
    await peek("Add an item");
    await enter("Add armour");
    await peek("Custom armour");
    await tabs("Character");
    await editSheet(page);
    await fill(page, { Body: 4, Level: 0 });
    await stop("Sheet");
    await peek("Starvation");
  },

  async "a campaign"(page, { stop, peek, tabs }) {
    await openApp(page, "./#/new");
    await tap(page, "Begin", "Gnome");
    await stop("Ancestry");
    await tap(page, "Next", "Mage");
    await stop("Class");
    for (const stage of ["Attributes", "Skills", "Spells", "Gear"]) {
      await tap(page, "Next");
      await stop(`${stage} in creation`);
    }
    await peek("100 sp");
    await tap(page, "Finish");
    await tabs("Character");
    await peek("Physical Training");
    await tap(page, "Add a spell or feature");
    await peek("New spell");
    await go(page, "Journal");
    await page.goto(page.url().replace(/journal$/, "entries"));
    await peek("Write an entry");
    await stop("Entries");
  },

  async "Death Clock in play"(page, { stop, peek, tabs }) {
    await readyMade(page, "Ysolde");
    await peek("Rest");
    await onPad(page, 30);
    await stop("A hit with no type");
    await tap(page, "Piercing");
    await stop("A hit on the pad");
    await tap(page, "Full", "Start turn", "More steps", "Any other action");
    await addCondition(page, "Prone");
    await stop("Wounded");
    await peek("Use Run");
    await peek(/^Ward 2 WP.* ticks/);
    await peek("More steps");
    await peek("Prone");
    await peek("An ally stabilizes me");
    await tabs("Character", "Gear", "Skills");
    await tap(page, "Athletics");
    await stop("Is it an action?");
    await tap(page, "Just a roll");
    await stop("A d20");
    await peek("Options for this roll");
  },

  async "the encounter"(page, { stop, enter, peek }) {
    await readyMade(page, "Ysolde");
    await setByHand(page, { HP: 0 });
    await readyMade(page, "Ysolde");
    await go(page, "Characters");
    await enter("New encounter");
    await tap(page, "Death Clock");
    const seats = region(page, "Combatants");
    await expect(seats).toBeVisible();
    await stop("An empty encounter");
    await enter("Add to the party");
    await tap(page, /^Ysolde.*Wounded/, /^Ysolde/, "Done");
    await enter("Encounter menu");
    await enter("Add foes");
    await enter("New foe");
    await fill(page, { Name: "Bandit", "How many": 2 });
    await tap(page, "Add Bandit");
    await stop("An encounter");
    await peek("Other healers");
    await tap(page, "Encounter menu");
    await peek("Log");
    await tap(seats, "Bandit 1");
    await peek("Actions");
    await tap(seats, "Bandit 2");
    await onPad(page, 7, "Slashing");
    await stop("A hit on two targets");

    // Only Unbound Tales has sides, and so initiative.
    await readyMade(page, "Brannoc");
    await go(page, "Characters");
    await tap(page, "New encounter", "Unbound Tales");
    await expect(seats).toBeVisible();
    await tap(page, "Add to the party", "Brannoc", "Done", "Encounter menu", "Add foes", "New foe");
    await fill(page, { Name: "Wolf", "How many": 2 });
    await tap(page, "Add Wolf", "Roll initiative");
    await stop("Initiative");
    await realDice(page, 2, 9);
    await peek("Someone else");
  },

  async "the GM's tools"(page, { stop, peek }) {
    await readyMade(page, "Brannoc");
    await go(page, "Characters");
    await go(page, "Bestiary");
    await stop("The bestiary");
    await peek("Hill ogre");
    await go(page, "Characters");
    await tap(page, "New encounter", "Unbound Tales");
    const seats = region(page, "Combatants");
    await expect(seats).toBeVisible();
    await tap(page, "Add to the party", "Brannoc");
    await fill(page, { "Player's name": "Odo" });
    await tap(page, "Done", "Add foes", "Hill ogre", "Done");
    await tap(seats, "Odo");
    await peek("Actions");
    await tap(page, "Clear the selection", "Roll initiative");
    await realDice(page, 2, 9);
    await tap(page, "Next");
    await stop("A foe's turn");
    await tap(page, "Greatclub");
    await stop("An attack's targets");
    await tap(region(page, "Targets"), "Odo");
    await stop("An attack on a player's own sheet");
    await tap(page, "Undo", "Sweep");
    await stop("An ability's targets");
    await tap(page, "Cancel");
    await button(page, /^Forecast|from here/).click();
    await expect(region(page.locator("dialog"), "Forecast")).toHaveAttribute("aria-busy", "false");
    await stop("The forecast");
    const encounter = page.url();
    await page.goto(`${encounter}/print`);
    await expect(region(page, "Print")).toBeVisible();
    await stop("An encounter on paper");
    await page.goto(`${encounter}/players`);
    await expect(region(page, "Order")).toBeVisible();
    await stop("The players' view");
  },

  async "a GM's evening"(page, { stop, enter, peek, tabs }) {
    await openApp(page);
    await peek("New campaign");
    await tap(page, "Run Ashfall");
    await expect(region(page, "Combatants")).toBeVisible();
    await stop("A scene being played");
    await tap(page, "Roll initiative");
    await realDice(page, 9, 2);
    await tap(page, "Next");
    await tap(region(page, "Combatants"), "Odo");
    await onPad(page, 38, "Take");
    await tap(page, "Encounter menu", "End battle");
    await stop("After the fight");
    await peek("Treat");
    await peek("Choose a rest");
    await enter("Hand out");
    await tap(page, "Hand it out", "Next: The lift");
    await expect(button(page, "End scene").first()).toBeVisible();
    await stop("A scene with no foes");
    await go(page, "Back");
    await expect(region(page, "Party and scenes")).toBeVisible();
    await stop("A campaign");
    await peek("Campaign menu");
    await enter("Purse");
    await peek("2 sp");
    await page.getByRole("link", { name: /^The deep forge/ }).click();
    await expect(button(page, "One more Mire goblin")).toBeVisible();
    await stop("A scene");
    await peek("Hill ogre");
    await peek("Add loot");
    await tap(page, "Edit the scene");
    await stop("A scene being edited");
    await page.goBack();
    await tabs("Sessions");
    await peek("Recap for the players");
    await peek("Name, join or split");
    await page.goBack();
    await fill(page, { "Search the campaign": "gob" });
    await stop("A search");
  },

  async warnings(page, { stop, peek, crash }) {
    // An iPhone that promises nothing has the most to be told.
    await poseAsPhone(page, false);
    await answerPersistence(page, false);
    /** @param {string} name */

    await spoilDatabase(page);
    await readyMade(page, "Ysolde");
    const other = await anotherTab(page);
    await fillStorage(page);
    await onPad(page, 14, "Full");
    await expect(alertSaying(page, "Not saved")).toBeVisible();
    await stop("Not saved");
    await freeStorage(other);
    await page.waitForFunction(() => !("another-site" in localStorage));
    await onPad(other, 5, "Full");
    await other.close();
    await expect(alertSaying(page, "both were kept")).toBeVisible();
    await stop("Two versions");
    await tap(page, "OK");

    await readyMade(page, "Brannoc");
    await tap(page, "Start turn", "More steps", "End battle");
    await expect(button(page, "Back up")).toBeVisible();
    await stop("A backup is offered");
    await tap(page, "Back up");
    await stop("Did the backup arrive?");
    await tap(page, "No");
    await page.evaluate(() => dispatchEvent(new Event("mettle-update-ready")));
    await expect(button(page, "Update")).toBeVisible();
    await stop("An update is offered");

    await go(page, "Characters");
    await page.evaluate((key) => localStorage.setItem(key, "{"), keyOf("Tam"));
    await reload(page);
    await expect(library(page)).toContainText("7 days");
    await stop("Notes, and an unreadable character");
    await peek("Erase the unreadable text");
    await fillStorage(page, 500_000);
    await reload(page);
    await stop("Storage is nearly full");
    await peek("See space");

    await blockStorage(page);
    await reload(page);
    await tap(page, "Try Brannoc");
    await expect(alertSaying(page, "nothing will be kept")).toBeVisible();
    await stop("Storage is blocked");
    await crash();
    await tap(page, "Download my data");
    await stop("The crash page");
  },
};

/** The names that `tour` takes. */
export const TOUR_NAMES = Object.keys(TOURS);

/**
 * Walks one tour.
 * @param {Page} page
 * @param {string} name one of `TOUR_NAMES`
 * @param {() => Promise<string[]>} inspect lists what is wrong with what is on screen
 * @param {() => Promise<void>} crash the fixture of that name
 * @returns {Promise<string[]>} all that was wrong, each with the name of its stop
 */
export async function tour(page, name, inspect, crash) {
  /** @type {string[]} */
  const found = [];
  /** @param {string} place */
  async function stop(place) {
    await page.waitForFunction(() => document.getAnimations().length === 0);
    // Until the last tap's place takes taps again.
    await page.evaluate(() => new Promise((done) => setTimeout(() => setTimeout(done, 400))));
    found.push(...(await inspect()).map((error) => `${place}: ${error}`));
  }
  /** @param {(string | RegExp)[]} labels */
  async function enter(...labels) {
    await tap(page, ...labels);
    await stop(`Dialog "${await dialog(page).getAttribute("aria-label")}"`);
  }
  await TOURS[name](page, {
    crash,
    stop,
    enter,
    async peek(...labels) {
      await enter(...labels);
      await tap(page, "Close");
    },
    async tabs(...names) {
      for (const tab of names) {
        const onDesktop = { Skills: "Overview" }[tab];
        const isOnePage = await page.getByRole("link", { name: "Overview" }).isVisible();
        await go(page, (isOnePage && onDesktop) || tab);
        await stop(tab);
      }
    },
  });
  return found;
}
