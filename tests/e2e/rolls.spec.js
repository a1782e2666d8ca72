// Rolls as they are drawn: faces, odds, favour, and an attack with its damage.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  card,
  due,
  enterFaces,
  go,
  lastStep,
  loadDice,
  onPad,
  readyMade,
  realDice,
  reload,
  tap,
} from "./support/sheet.js";

const faces = (page) =>
  lastStep(page)
    .getByRole("img")
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel));

test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

test("one tap rolls an attack with its damage, and one more says that it missed", async ({
  page,
}) => {
  await loadDice(page, 4);
  await tap(page, "Roll Warhammer");
  await expect(card(page, "Warhammer attack")).toContainText(/14\s*to hit/);
  await expect(card(page, "Warhammer damage")).toContainText(/11 Blunt\s*2 dice/);
  expect(await faces(page)).toEqual(["d10: 4", "d10: 4", "d8: 4", "d8: 4"]);
  await reload(page);
  await loadDice(page, 2);
  await tap(page, "It missed");
  await expect(card(page, "Warhammer miss")).toContainText(/5 Blunt\s*1 die, non-lethal/);
  await expect(button(page, "It missed")).toBeHidden();
});

test("with real dice the two are shown together too, and a miss can be said between them", async ({
  page,
}) => {
  await tap(page, "Javelin");
  await realDice(page, 7, 8);
  await realDice(page, 6, 1);
  await expect.poll(() => faces(page)).toEqual(["d10: 7", "d10: 8", "d6: 6", "d6: 1"]);
  await tap(page, "Javelin");
  await realDice(page, 1, 1);
  await tap(page, "The attack missed");
  await expect(lastStep(page)).toContainText("The attack missed");
  await expect(due(page)).toBeHidden();
});

test("favour is one tap away, moves the odds, and leaves a die out", async ({ page }) => {
  await onPad(page, 47, "Take");
  await tap(page, "Start turn");
  const chart = due(page).getByRole("img");
  await expect(chart).toHaveAccessibleName(/5: 1%.*14: 10%.*23: 1%$/);
  await tap(page, "Better odds");
  await expect(due(page)).toContainText(/Capacity save\s*53%/);
  await expect(chart).toHaveAccessibleName(/23: 3%$/);
  await tap(page, "Better odds");
  await expect(button(page, "Better odds Favour × 2")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Worse odds");
  await realDice(page, 9, 2, 5);
  await expect(card(page, "Capacity save")).toContainText("You collapse");
  expect(await faces(page)).toEqual(["d10: 9, left out", "d10: 2", "d10: 5"]);
});

test("the app's dice are out of reach while real ones are being entered", async ({ page }) => {
  await tap(page, "Athletics");
  const key = await button(due(page), "7").boundingBox();
  await enterFaces(page, 7);
  await expect(button(page, "Roll for me")).toBeHidden();
  expect(await button(due(page), "7").boundingBox()).toEqual(key);
  await tap(page, "Backspace", "Roll for me");
});

test("an attribute rolls, and so does each die of the tray", async ({ page }) => {
  await go(page, "Skills");
  await loadDice(page, 3);
  await tap(page, "Roll Body save");
  await expect(lastStep(page)).toContainText("Body save: 9");
  for (const sides of [4, 6, 8, 10, 12, 20]) {
    await tap(page, `Roll a d${sides}`);
    await expect.poll(() => faces(page)).toEqual([`d${sides}: 3`]);
  }
});
