// The desktop layout, and play with no pointer.

import { expect, test } from "./support/fixtures.js";
import {
  DESKTOP,
  button,
  card,
  dialog,
  die,
  due,
  editSheet,
  expectStamina,
  field,
  lastStep,
  log,
  pad,
  readyMade,
  tap,
} from "./support/sheet.js";

/** Presses Tab until the control has the focus. */
async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

async function press(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

test("a hit by keyboard alone, and it is announced", async ({ page }) => {
  await tabTo(page, field(page, "Amount"));
  await page.keyboard.type("17");
  await press(page, button(page, "Blunt"));
  await press(page, button(page, /^2 dice/));
  await expectStamina(page, 29, 0);
  await expect(page.getByRole("status").getByText("Took 11 damage")).toBeAttached();
  await expect(page.locator("main:focus-within"), "the focus is not lost").toBeVisible();
});

test("a dialog takes the focus, and gives it back", async ({ page }) => {
  await page.keyboard.type("5");
  const opener = button(page, "More types");
  const focusedDialog = dialog(page).and(page.locator(":focus-within"));
  await press(page, opener);
  await expect(focusedDialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();

  await page.keyboard.press("Enter");
  await press(page, button(dialog(page), "Cold"));
  await expect(opener).toBeFocused();

  // Here one dialog leads to another, and the step redraws the row that opened them.
  await press(page, button(page, "Add a condition"));
  await press(page, button(dialog(page), "Prone"));
  await expect(focusedDialog).toHaveAccessibleName("Prone");
  await press(page, button(dialog(page), "Add Prone"));
  await expect(button(page, /^(Add a condition|Prone)$/).and(page.locator(":focus"))).toBeVisible();
});

test.describe("on a desktop", () => {
  test.use({ viewport: DESKTOP });

  test("Play, the skills and the log stand side by side, and follow each other", async ({
    page,
  }) => {
    for (const width of [DESKTOP.width, 1100]) {
      await page.setViewportSize({ ...DESKTOP, width });
      const columns = [pad(page), card(page, "Skills"), log(page)];
      const [play, skills, story] = await Promise.all(columns.map((part) => part.boundingBox()));
      expect(play.x + play.width).toBeLessThanOrEqual(skills.x);
      expect(skills.x + skills.width).toBeLessThanOrEqual(story.x);
      expect(story.x + story.width).toBeLessThanOrEqual(width);
    }
    await page.keyboard.type("42 cold\n");
    await expect(die(card(page, "Skills"), "Athletics")).toHaveAccessibleName(/\+3$/);
    await expect(log(page)).toContainText("Took 42");
  });

  test("digits, Enter and Ctrl+Z drive the pad", async ({ page }) => {
    await page.keyboard.type("129");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await expect(button(page, /^Take 12/), "armour is never skipped unasked").toBeFocused();
    await page.keyboard.press("Enter");
    await expectStamina(page, 28, 0);
    await page.keyboard.press("Control+z");
    await expectStamina(page, 40, 0);
    await page.keyboard.press("Control+Shift+z");
    await expectStamina(page, 28, 0);

    await page.keyboard.type("10 blunt\n");
    await expect(button(page, /^1 die/), "the dice are never guessed").toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expectStamina(page, 24, 0);
    await page.keyboard.type("5");
    await page.keyboard.press("Escape");
    await expect(field(page, "Amount")).toHaveValue("");
  });

  test("digits answer a roll that is due", async ({ page }) => {
    await page.keyboard.type("45 cold\n");
    await tap(page, "Start turn");
    await expect(due(page)).toBeVisible();
    await page.keyboard.type("10 2\n");
    await expect(lastStep(page)).toContainText("15 against 15, you stay up");
  });

  test("a field of the sheet keeps its own keys", async ({ page }) => {
    await editSheet(page);
    await field(page, "Damage Reduction").click();
    await page.keyboard.type("12\n");
    await expect(field(page, "Damage Reduction")).toHaveValue("12");
    await expect(field(page, "Amount")).toHaveValue("");
    await expectStamina(page, 40, 0);
  });
});
