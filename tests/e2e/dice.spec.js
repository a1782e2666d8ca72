// The app's dice and real ones.

import { expect, test } from "./support/fixtures.js";
import {
  adjust,
  alertSaying,
  button,
  dialog,
  due,
  enterFaces,
  field,
  fill,
  go,
  lastStep,
  loadDice,
  newCharacter,
  onPad,
  readyMade,
  realDice,
  reload,
  tap,
  vitals,
} from "./support/sheet.js";

/** Leaves a Capacity save due: 2d10 against 15. */
async function capacitySave(page) {
  await newCharacter(page, "Unbound Tales");
  await onPad(page, 45, "Take");
  await tap(page, "Start turn");
}

test("the app rolls a save that is due, and the log says whose dice they were", async ({
  page,
}) => {
  await capacitySave(page);
  await loadDice(page, 8);
  await tap(page, "Roll for me");
  await expect(lastStep(page)).toContainText("16 against 15, you stay up");
  await expect(lastStep(page)).toContainText("App's dice: 8, 8");
});

test("one tap rolls a skill in either game: U7 D1", async ({ page }) => {
  for (const [name, result] of [
    ["Brannoc", "Athletics: 19"],
    ["Ysolde", "Athletics: Success"],
  ]) {
    await readyMade(page, name);
    await go(page, "Skills");
    await loadDice(page, 7);
    await tap(page, "Roll Athletics");
    await expect(lastStep(page)).toContainText(result);
  }
});

test("with no randomness the app says so, and takes real dice", async ({ page }) => {
  await page.addInitScript(() => {
    crypto.getRandomValues = () => {
      throw new DOMException("No entropy", "OperationError");
    };
  });
  await capacitySave(page);
  await tap(page, "Roll for me");
  await expect(alertSaying(page, "Enter real dice")).toBeVisible();
  await realDice(page, 1, 2);
  await reload(page);
  await expect(vitals(page)).toContainText("Incapacitated");
});

test("real dice have a backspace, and refuse a face that the die lacks", async ({ page }) => {
  await capacitySave(page);
  const confirm = await enterFaces(page, 4, 10);
  await expect(confirm).toContainText("14: you collapse");
  await tap(due(page), "Backspace");
  await expect(field(page, "Your dice")).toHaveValue(/^4\s*$/);
  await fill(page, { "Your dice": "4 11" });
  await expect(confirm).toContainText("A d10 has no 11");
  await fill(page, { "Your dice": "5 0" });
  await expect(confirm, "a d10's 0 is 10").toContainText("15: you stay up");

  await tap(due(page), "Total");
  await fill(page, { "Total of your dice": 21 });
  await expect(confirm).toContainText("between 2 and 20");
  await fill(page, { "Total of your dice": 15 });
  await confirm.click();
  await expect(lastStep(page)).toContainText("Real dice: total 15");
});

test("the GM can adjust a roll or waive it, and the log says so", async ({ page }) => {
  await capacitySave(page);
  await adjust(page, { Modifier: 4 });
  await expect(due(page)).toContainText("55%");
  await tap(page, "Options for this roll", "The GM waives it");
  await expect(lastStep(page)).toContainText(/waive/i);
  await expect(button(page, "Incapacitated").or(due(page))).toHaveCount(0);
});

test("the free roller shows range and mean, and says why it refuses", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await go(page, "Skills");
  await tap(page, "Roll any dice");
  await fill(page, { Roll: "2d6*2" });
  await expect(dialog(page).getByRole("status")).toContainText(/multipl/i);
  await expect(button(page, "Roll for me")).toBeHidden();
  await fill(page, { Roll: "4W6KH3" });
  await expect(dialog(page).getByRole("status")).toContainText(/4d6kh3.*3 to 18, mean 12\.24/);
  await realDice(page, 6, 1, 4, 3);
  await expect(lastStep(page)).toContainText("Rolled 13");
});

for (const [layout, viewport] of [
  ["upright", { width: 360, height: 640 }],
  ["in landscape", { width: 640, height: 360 }],
]) {
  test(`a d20's result is in view with no scrolling, ${layout}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await readyMade(page, "Ysolde");
    await go(page, "Skills");
    await tap(page, "Athletics");
    const confirm = await enterFaces(page, 1);
    // Playwright scrolls as it clicks, which a finger does not.
    await page.evaluate(() => document.querySelectorAll("*").forEach((box) => box.scrollTo(0, 0)));
    await expect(confirm).toBeInViewport({ ratio: 1 });
  });
}
