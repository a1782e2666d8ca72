// Rules that meet each other, on a sheet and in an encounter. The core's own tests have the rest.

import { expect, test } from "./support/fixtures.js";
import {
  addCondition,
  alertSaying,
  button,
  dialog,
  due,
  fill,
  onPad,
  pad,
  readyMade,
  realDice,
  tap,
  vitals,
} from "./support/sheet.js";
import {
  addFoes,
  callSaves,
  expectRows,
  injuredInBattle,
  openEncounter,
  preview,
  select,
} from "./support/encounter.js";

const wounded = (sheet) => (sheet.health = { Wounded: { spent: 0 } });

test("the Bleeding that was opened ends, and a trade ends with a rest", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await addCondition(page, "Bleeding", { "Lasts for turns": 2 });
  await addCondition(page, "Bleeding", { "Lasts for turns": 5 });
  await tap(page, /^Bleeding \(5/, "End it with an action");
  await expect(button(page, /^Bleeding/)).toHaveText("Bleeding (2 turns)");
  await tap(page, "Bleeding", "Pay SP", "Rest");
  await fill(page, { "Bleeding (2 turns, ignored) ends": false });
  await tap(page, /^Rest /);
  await expect(button(page, /^Bleeding/)).toHaveText("Bleeding (2 turns)");
});

test("Full covers an Ace or a Bullseye, and a roll of 20 is refused", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 8, "Piercing");
  await expect(button(pad(page), /^Full/)).toContainText("Ace, Bullseye");
  await tap(page, "Options for this hit");
  await fill(page, { "Attack roll": 20 });
  await tap(page, "Done");
  await expect(alertSaying(dialog(page), "a 20 is a Botch")).toBeVisible();
  await fill(page, { "Attack roll": 3 });
  await tap(page, "Done");
  await expect(button(pad(page), /^(Attack roll|Full)/)).toContainText([
    "Attack roll 3: take 4",
    /Full: take 8.*Bullseye/,
  ]);
});

test("three who owe a Survival save can first treat each other and themselves", async ({
  page,
}) => {
  await openEncounter(page, "Unbound Tales", {
    Ada: injuredInBattle,
    Tam: injuredInBattle,
    Odo: injuredInBattle,
  });
  await callSaves(page);
  for (const treatment of ["Tam treats Ada", "Odo treats Odo"]) {
    await tap(page, "Heal first", "Treat with Medicine", treatment);
    await realDice(page, 4);
  }
  await expectRows(page, { Ada: "2 hit points", Tam: "9 hit points", Odo: "2 hit points" });
  await expect(due(page)).toContainText("Ada: Survival save");
});

test("a roll that is answered on the healer's own sheet reaches the patient", async ({ page }) => {
  await openEncounter(page, "Death Clock", { Ada: wounded, Tam() {} });
  await tap(page, "Tam stabilizes Ada");
  await page.goto("./#/c/Tam/play");
  await expect(vitals(page)).toBeVisible();
  await realDice(page, 5);
  await page.goBack();
  await expectRows(page, { Ada: "Stabilized" });
});

test("a dying foe hides no rescue, and a fallen one stops no area hit", async ({ page }) => {
  await openEncounter(page, "Death Clock", { Ada: wounded, Tam() {} }, 1);
  await addFoes(page, "Ogre", 1, { "Full dying rules": true });
  await select(page, "Bandit", "Ogre");
  await onPad(page, 10, "Full");
  await select(page, "Bandit", "Ogre");
  await onPad(page, 1);
  await expect(preview(page, "Bandit")).toContainText("passed over");
  await tap(page, "Full");
  await expectRows(page, { Ogre: "3 of 5 ticks" });
  await expect(button(page, /^Tam stabilizes Ada/)).toBeVisible();
});
