// One tap, one step: the second half of a double tap does nothing, wherever it lands.

import { expect, openApp, test } from "./support/fixtures.js";
import { listed, storedTexts } from "./support/library.js";
import {
  button,
  dialog,
  due,
  editSheet,
  expectClock,
  expectStamina,
  field,
  fill,
  loadDice,
  onPad,
  pad,
  readyMade,
  setByHand,
  starting,
  tap,
} from "./support/sheet.js";
import { next, seat, openEncounter, targets } from "./support/encounter.js";

test.use({ hasTouch: true, shortTimers: false });

const HANDS = {
  finger: (page, x, y) => page.touchscreen.tap(x, y),
  mouse: (page, x, y) => page.mouse.click(x, y),
};

/** Stops the page's clock, so that the gap between two taps is the same on any machine. */
async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

async function centre(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function everything(page) {
  const screen = await page.locator("body").ariaSnapshot();
  return { address: page.url(), screen, stored: await storedTexts(page) };
}

/** Taps a control, a name or a point twice, and checks that only the first tap did anything. */
function doubleTapper(page, hand, gap) {
  async function twice(target) {
    const front = (await dialog(page).isVisible()) ? dialog(page) : page;
    const control = typeof target === "string" ? button(front, starting(target)) : target;
    const [x, y] = Array.isArray(target) ? target : await centre(control);
    await stopTime(page);
    const before = await everything(page);
    await HANDS[hand](page, x, y);
    await page.clock.runFor(gap);
    await expect.poll(() => everything(page), `${target} does something`).not.toEqual(before);
    const once = await everything(page);
    // A finger never lands in quite the same place.
    await HANDS[hand](page, x + 6, y - 6);
    expect(await everything(page), `a second tap on ${target}`).toEqual(once);
    await page.clock.runFor(1000);
    await page.clock.resume();
  }
  return async (...targets) => {
    for (const target of targets) await twice(target);
  };
}

const link = (page, name) => page.getByRole("link", { name, exact: true });

test.beforeEach(({ page }) => page.clock.install());

for (const [hand, gap] of [
  ["finger", 300],
  ["mouse", 20],
]) {
  test.describe(`twice by ${hand}, ${gap} ms apart`, () => {
    test("turns, actions, undo and a fatal step's question", async ({ page }) => {
      const twice = doubleTapper(page, hand, gap);
      await readyMade(page, "Ysolde");
      await setByHand(page, { HP: 0 });
      await twice("Use Run", "Undo", "Redo", "Undo", "More steps", "Drop Open helmet");
      await twice("Start turn", "End turn", "Start turn", "End turn", "Use Run", "Cancel");
      await expectClock(page, 1);
    });

    test("the pad, its dialogs and a roll", async ({ page }) => {
      const twice = doubleTapper(page, hand, gap);
      await readyMade(page, "Brannoc");
      await onPad(page, 1);
      await twice(
        "Blunt",
        "Options for this hit",
        field(page, "Ignore armour"),
        "Done",
        "Roll the amount",
      );
      await fill(page, { Roll: "44+1d1" });
      await twice("Roll for me");
      await expect(field(page, "Amount")).toHaveValue("45");
      await twice("Take", "Add a condition", "Prone", "Add Prone", "Prone", "Close");
      await twice(
        "Start turn",
        "Options for this roll",
        "It succeeded",
        "End turn",
        "Start turn",
        "Options for this roll",
        "The GM waives it",
      );
      await tap(page, "Prone");
      await twice(dialog(page).getByText("The rules", { exact: true }), "Close");
      // The backdrop, with Undo under it.
      await tap(page, "Prone");
      await twice([320, 12]);
      await expectStamina(page, 0, 5);
    });
  });
}

// One cover serves every control, so the rest are tried with one hand.
test.describe("twice, elsewhere", () => {
  test("dice, counters, pins, cards and the portrait", async ({ page }) => {
    const twice = doubleTapper(page, "finger", 300);
    await readyMade(page, "Brannoc");
    await twice("Grit", "Roll Warhammer", "It missed", "Athletics", "Better odds", "Cancel");
    await twice("Portrait", "Violet", "Done");
    await twice(link(page, "Skills"), "Roll a d6", "Edit Skills", "Pin Stealth to Play");
    await twice(link(page, "Character"), "Edit Identity", "Done editing Identity");
  });

  test("creation, buying, a spell and an upgrade", async ({ page }) => {
    const twice = doubleTapper(page, "finger", 300);
    await openApp(page, "./#/new");
    await twice("Begin", "Cambion", "Next: class", "Bard", "Next: attributes", "Next: skills");
    await twice("Next: gear", "Add armour", "Buy Gambeson", "Finish");
    await readyMade(page, "Brannoc");
    await twice("Roll Second wind", "Roll Healing salve", "Me");
    await twice(link(page, "Character"), "Physical Training", "Buy the upgrade");
  });

  test("links, making characters and erasing one", async ({ page }) => {
    const twice = doubleTapper(page, "finger", 300);
    await openApp(page);
    await twice("Try Brannoc", link(page, "Gear"), "Add an item", "Add New item", "Done");
    await twice(link(page, "Characters"), link(page, "New character"), "Begin");
    await twice(link(page, "Characters"), "Manage Unnamed", "Delete", "Erase Unnamed");
    expect(Object.keys(await storedTexts(page))).toHaveLength(2);
    await twice("Erase for good", listed(page, "Brannoc"));
    expect(Object.keys(await storedTexts(page))).toHaveLength(1);
  });

  test("a rest's question and a backup's", async ({ page }) => {
    const twice = doubleTapper(page, "finger", 300);
    await readyMade(page, "Brannoc");
    await onPad(page, 9, "Take");
    await twice("More steps", "End battle", "Rest", "Long Rest");
    await fill(page, { "Stamina regained": "x" });
    await twice("Long Rest");
    await expect(dialog(page).getByRole("alert")).toContainText("Stamina regained");
    await fill(page, { "Stamina regained": 2 });
    await twice("All stamina", "Undo");
    await expectStamina(page, 31, 0);
    await twice(
      "Redo",
      link(page, "Characters"),
      link(page, "Settings"),
      "Back up everything",
      "Yes, it is saved",
    );
  });

  test("the encounter", async ({ page }) => {
    const twice = doubleTapper(page, "finger", 300);
    await openEncounter(page, "Death Clock", ["Ada", "Tam"]);
    await twice("Encounter menu", "Add foes", "New foe", "Add Foe", next(page, "Ada"));
    // A light hit: one that fells the only foe would end the fight.
    await loadDice(page, 2);
    await twice(
      "Short bow",
      "Cancel",
      "Longsword",
      button(targets(page), /^Foe/),
      "Stats",
      "Close",
    );
    await twice(next(page, "Tam"));
    await twice(seat(page, "Tam"), "Actions", "Earlier", "Remove from the encounter");
    await expect(seat(page, "Ada")).toBeVisible();
  });
});

test("a double click with no gap at all is one step, and so is Enter twice", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await setByHand(page, { HP: 0 });
  await button(page, /^Start turn/).click({ trial: true });
  await stopTime(page);
  await button(page, /^Start turn/).dblclick();
  await expect(button(page, /^End turn/)).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, /^End turn/).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(button(page, /^End turn/)).toBeHidden();
  await expectClock(page, 5);
});

test("digits, die faces and steppers repeat at any speed", async ({ page }) => {
  const quickly = async (control, times) => {
    const [x, y] = await centre(control);
    await stopTime(page);
    for (let n = 0; n < times; n++) await page.touchscreen.tap(x, y);
    await page.clock.resume();
  };
  await readyMade(page, "Brannoc");
  await quickly(button(pad(page), "4"), 4);
  await quickly(button(pad(page), "Backspace"), 2);
  await tap(page, "Take 44", "Start turn");
  await quickly(button(due(page), "9"), 2);
  await tap(page, "Confirm: 9 + 9");
  await editSheet(page);
  await quickly(button(page, "Raise Speed"), 3);
  await expect(field(page, "Speed")).toHaveValue("8");
});

test("a quick tap somewhere else is not held up", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 1);
  const places = [];
  for (const name of ["Blunt", "7"]) places.push(await centre(button(pad(page), name)));
  await stopTime(page);
  for (const [x, y] of places) await page.touchscreen.tap(x, y);
  await expect(button(pad(page), /^2 dice: take 11/)).toBeVisible();
});
