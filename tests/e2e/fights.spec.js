// Whole fights on a phone, from a new character to death or recovery.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  addCondition,
  button,
  createFromNumbers,
  dialog,
  due,
  enterFaces,
  expectClock,
  expectHp,
  expectStamina,
  go,
  goToLog,
  HEAL,
  lastStep,
  log,
  newCharacter,
  onPad,
  pad,
  realDice,
  reload,
  tap,
  vitals,
} from "./support/sheet.js";

test.use({ hasTouch: true, isMobile: true });

test("Unbound Tales, to death and back: U4 U8 U10 U11 U12 U21", async ({ page }) => {
  await openApp(page);
  await go(page, "New character");
  await createFromNumbers(page, { Name: "Odo", "Maximum stamina": 30, Body: 2, Armour: "Hide" });
  await expectStamina(page, 30, 0);

  // Hide takes 2 off each die.
  await onPad(page, 17, "Blunt", "2 dice: take 13");
  await expectStamina(page, 17, 0);
  await onPad(page, 30, "Slashing", "3 dice: take 24");
  await expectStamina(page, 0, 7);
  await expect(vitals(page)).toContainText("−7 to checks");

  // 2d10 + 2 reaches TN 17 on 21 throws in 100.
  await tap(page, "Start turn");
  await expect(due(page)).toContainText(/Capacity save\s*21%/);
  await expect(pad(page)).toBeHidden();
  await reload(page);
  await expect(due(page)).toContainText(/Capacity save\s*21%/);
  const confirm = await enterFaces(page, 9, 5);
  await expect(confirm).toContainText("9 + 5 + 2 = 16: you collapse");
  await confirm.click();
  await expect(vitals(page)).toContainText("Incapacitated");
  await expect(button(page, "Prone")).toBeVisible();

  await onPad(page, 5, "Take");
  await expectStamina(page, 0, 12);
  await tap(page, "More steps", "Start turn");
  await expect(lastStep(page)).toContainText("Turn starts");
  await expect(due(page), "the Incapacitated do not roll again").toBeHidden();

  await tap(page, "More steps", "End battle");
  await expect(due(page)).toContainText(/Survival save\s*64%/);
  await realDice(page, 4, 5);
  await expect(vitals(page)).toContainText("Dead");
  await reload(page);
  await expect(vitals(page)).toContainText("Dead");
  await expect(pad(page)).toBeHidden();
  await expect(button(page, /^Start turn/)).toBeHidden();

  await go(page, "Characters");
  await expect(page.getByRole("link", { name: /Odo/ })).toContainText("Dead");
  await page.getByRole("link", { name: /Odo/ }).click();
  await tap(page, "Revive");
  await expectStamina(page, 1, 12);
});

test("Unbound Tales, to recovery: U10 U12 U17 U18 U19 U20", async ({ page }) => {
  await newCharacter(page, "Unbound Tales", { Name: "Wren", Body: 2 });
  await onPad(page, 50, "Take");
  await tap(page, "Start turn");
  // Meeting the TN of 20 is enough.
  await realDice(page, 10, 8);
  await expect(lastStep(page)).toContainText("20 against 20, you stay up");

  await expect(button(page, "Rest"), "no rest can skip the Survival save").toBeHidden();
  await tap(page, "More steps", "End battle");
  await expect(due(page)).toContainText(/Survival save\s*79%/);
  await reload(page);
  await tap(page, "Heal first");
  await onPad(page, 4, "Mend hit points");
  await expectStamina(page, 0, 6);
  await expect(due(page)).toContainText(/Survival save\s*97%/);
  await realDice(page, 1, 3);
  await expect(lastStep(page)).toContainText("you live");
  await expectStamina(page, 0, 6);

  await expect(button(page, "Rest"), "the battle is over").toBeVisible();
  await tap(page, "Rest", "Down Time");
  await expectStamina(page, 40, 4);
  await onPad(page, 9, HEAL, /^Heal ./);
  await expectStamina(page, 40, 0);
  // Two were spent, and Down Time gave back the one that was missing then.
  await expect(vitals(page)).toContainText("4 of 5");

  await goToLog(page);
  await expect(log(page).getByRole("listitem")).toContainText([
    "Healed 4 of 9",
    "Down Time",
    "Real dice: 1, 3",
    "Real dice: 10, 8",
    "Took 50",
  ]);
});

test("Death Clock, to death and back: D6 D8 D9 D11 D12 D15", async ({ page }) => {
  await newCharacter(page, "Death Clock", { Name: "Mara", CON: 16, Armour: "Medium armour" });
  await onPad(page, 9, "Slashing", "Half: take 4");
  await expectHp(page, 12);
  await onPad(page, 40, "Piercing", "Full: take 40");
  // CON 16 has a Base Talent of 7, and the hit that wounds costs nothing.
  await expectClock(page, 7);
  await tap(page, "Start turn");
  await expectClock(page, 6);
  await tap(page, "Use Run");
  await expectClock(page, 4);

  await addCondition(page, "Bleeding");
  await tap(page, "End turn", "Start turn");
  await expectClock(page, 3);
  await reload(page);
  await expect(due(page)).toContainText("Bleeding");
  await realDice(page, 1);
  await expectClock(page, 1);

  await tap(page, "End turn");
  await expect(button(page, /^Start turn/)).toContainText("fatal");
  await tap(page, "Start turn");
  await expect(vitals(page)).toContainText("Dead");
  await expect(due(page), "nothing follows the last tick").toBeHidden();
  await reload(page);
  await expect(vitals(page)).toContainText("Dead");

  await tap(page, "Revive");
  await expectHp(page, 1);
  await expect(button(page, /^Bleeding/)).toBeHidden();
});

test("Death Clock, to recovery: D10 D13 D14 D19", async ({ page }) => {
  await newCharacter(page, "Death Clock", { Name: "Tam", CON: 16 });
  await onPad(page, 16, "Full");
  await tap(page, "More steps", "Any other action");
  await expectClock(page, 4);
  await tap(page, "An ally stabilizes me", "Failure");
  await expectClock(page, 4);
  await tap(page, "An ally stabilizes me", "Success");
  await tap(page, "Start turn");
  await expect(lastStep(page)).toContainText("Turn starts");
  await expectClock(page, 4, "Stabilized");

  await onPad(page, 1, "Full");
  await expectClock(page, 2);
  await tap(page, "An ally stabilizes me", "Bullseye");
  await reload(page);
  await expect(due(page)).toContainText("HP regained");
  await realDice(page, 5);
  await expectHp(page, 5);

  await tap(page, "More steps", "End battle", "Rest", "All of each", "Rest");
  await expectHp(page, 16);
  await onPad(page, 16, "Full");
  await expectClock(page, 7);
});

test("a fatal step is marked and asks first, and others do not: D10 D11", async ({ page }) => {
  await newCharacter(page, "Death Clock");
  await onPad(page, 10, "Full");
  await tap(page, "More steps");
  await expect(button(page, /^Any other action/)).not.toContainText("fatal");
  await tap(page, "Any other action");
  await expectClock(page, 2);

  for (const [opener, step] of [
    ["More steps", /^Any other action/],
    ["Run", /^Run/],
  ]) {
    await tap(page, opener);
    await expect(button(dialog(page), step)).toContainText("fatal");
    await tap(page, step);
    await expect(dialog(page)).toHaveAccessibleName("This is fatal");
    await tap(page, "Cancel");
    await expectClock(page, 2);
  }
  await tap(page, "WP");
  await onPad(page, 6, "Move");
  await tap(page, "Do it and die");
  await expect(vitals(page)).toContainText("Dead");
  await tap(page, "Undo");
  await expectClock(page, 2);
});
