// The controls of Unbound Tales, whose rules are checked by tests/cases and tests/core.
// Brannoc has Body 3, level 2 and Brigandine.

import { expect, test } from "./support/fixtures.js";
import {
  HEAL,
  addCondition,
  adjust,
  alertSaying,
  button,
  card,
  dialog,
  die,
  due,
  editSheet,
  expectStamina,
  figure,
  fill,
  go,
  lastStep,
  newCharacter,
  onPad,
  pad,
  readyMade,
  realDice,
  setByHand,
  tap,
  vitals,
} from "./support/sheet.js";

test.describe("damage and healing", () => {
  test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

  test("U1 U2: resistances add up, and stop at 0 before vulnerability", async ({ page }) => {
    await editSheet(page);
    await tap(page, "Add a damage type", "Blunt");
    await fill(page, { "Resist, per die": 2, "Vulnerable, per die": 1 });
    await tap(page, "Done");
    await go(page, "Play");
    await onPad(page, 12, "Blunt");
    // max(0, 12 − 5 a die) + 1 a die
    await expect(button(pad(page), /^\d di/)).toContainText([
      "1 die: take 8",
      "2 dice: take 4",
      "3 dice: take 3",
    ]);
    await tap(pad(page), "3 dice");
    await expectStamina(page, 37, 0);
  });

  test("U5: temporary stamina is replaced, spent first, and keeps you up", async ({ page }) => {
    await setByHand(page, { Stamina: 0 });
    for (const amount of [4, 6]) {
      await onPad(page, amount, HEAL, "Temporary");
      await expect(vitals(page)).toContainText(`${amount} temp`);
    }
    await tap(page, "Start turn");
    await onPad(page, 8, "Take");
    await expectStamina(page, 0, 2);
    await expect(vitals(page)).not.toContainText("temp");
  });

  test("U6: non-lethal damage becomes strain, until stamina returns", async ({ page }) => {
    await onPad(page, 44, "More types");
    await tap(page, "Non-lethal", "Take");
    await expectStamina(page, 0, 0);
    await expect(vitals(page)).toContainText("Strain 4");
    // 2d10 + 3 − 4 against 10
    await expect(vitals(page)).toContainText("Capacity 55%");
    await onPad(page, 1, HEAL, /^Heal ./);
    await expectStamina(page, 1, 0);
    await expect(vitals(page)).not.toContainText("Strain");
  });

  test("U11 U17 U19: healing splits, rouses, and needs a Recovery", async ({ page }) => {
    await setByHand(page, { Stamina: 0, "Hit points": 5, Status: "Incapacitated", Recoveries: 0 });
    await go(page, "Skills");
    await tap(page, "Roll Athletics");
    await expect(alertSaying(page, "Incapacitated")).toBeVisible();
    await go(page, "Play");
    await onPad(page, 43, HEAL, /^Heal ./);
    await expect(alertSaying(page, /Recover/)).toBeVisible();
    await expectStamina(page, 0, 5);
    await fill(page, { "Costs a Recovery 0 left": false });
    await expect(pad(page)).toContainText(/Stamina 0 → 40.*Hit points 5 → 2/);
    await tap(pad(page), /^Heal ./);
    await expectStamina(page, 40, 2);
    await expect(vitals(page)).not.toContainText("Incapacitated");
  });

  test("U18: a healer rolls 1d10 + Medicine, and reads it out", async ({ page }) => {
    await tap(page, "Treat an ally");
    await realDice(page, 6);
    await expect(lastStep(page)).toContainText("For the patient: Recover Health 9");
  });

  test("U20: rests ask for stamina, and a Long Rest returns Body Recoveries", async ({ page }) => {
    await setByHand(page, { Stamina: 10, Recoveries: 1 });
    await tap(page, "Rest", "Short rest");
    await fill(page, { "Stamina regained": 7 });
    await tap(page, "Short rest");
    await expectStamina(page, 17, 0);
    await expect(vitals(page)).toContainText("1 of 5");
    await tap(page, "Rest", "Long Rest", "All stamina");
    await expectStamina(page, 40, 0);
    await expect(vitals(page)).toContainText("4 of 5");
  });
});

test("U12 U13: ancestry and the house rule change the Survival save", async ({ page }) => {
  await newCharacter(page, "Unbound Tales", { Ancestry: "Gnome" });
  await setByHand(page, { Stamina: 0, "Hit points": 3 });
  // A gnome's TNs are 16 and 6.
  await expect(vitals(page)).toContainText(/Capacity 15%\s*Survival 90%/);
  for (const [values, odds] of [
    [{ "Injury counts twice on Survival saves": true }, "45%"],
    // TN 6, which the best two of three dice miss on 17 throws in 1,000.
    [{ Ancestry: "Dwarf" }, "98%"],
  ]) {
    await editSheet(page);
    await fill(page, values);
    await go(page, "Play");
    await expect(vitals(page)).toContainText(`Survival ${odds}`);
  }
  await tap(page, "More steps", "Call for a Survival save");
  await realDice(page, 1, 2, 4);
  await expect(lastStep(page)).toContainText("6 against 6, you live");
});

test.describe("skills and gear", () => {
  test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

  test("U7: a check has a TN, a chance, favours and slights", async ({ page }) => {
    await go(page, "Skills");
    await tap(page, "Athletics");
    await adjust(page, { "Target number (TN)": 16 });
    await expect(due(page)).toContainText("55%");
    await adjust(page, { Favour: 1 });
    await realDice(page, 2, 9, 4);
    await expect(lastStep(page)).toContainText("18 against 16, success");
    await tap(page, "Athletics");
    await adjust(page, { "Target number (TN)": 16, Favour: -1 });
    await realDice(page, 2, 9, 4);
    await expect(lastStep(page)).toContainText("11 against 16, failure");
  });

  test("U8 U9: injury and Load show in every check, with their terms", async ({ page }) => {
    await setByHand(page, { "Hit points": 2 });
    await go(page, "Gear");
    await tap(page, "Add an item", "Add New item");
    await fill(page, { Name: "Ingots", Quantity: 2, Load: 2 });
    await tap(page, "Done");
    await expect(figure(page, "Load")).toHaveAccessibleName(/ 7\.75$/);
    await go(page, "Skills");
    // Ranks 2 + Body 3 − 2 hit points − 4 Load over Body
    await expect(die(page, "Athletics")).toHaveAccessibleName(/−1$/);
    await expect(figure(page, "Body +3")).toContainText("injury: 2 harder");
    await expect(die(page, "Body save")).toContainText("+3");
    await tap(page, "Athletics", "How this roll works");
    await expect(dialog(page)).toContainText(/Hit points\s*−2/);
    await expect(dialog(page)).toContainText(/Load[^−]*−4/);
  });

  test("an attack ends in the line for the target's player, hit or miss", async ({ page }) => {
    await tap(page, "Warhammer");
    await realDice(page, 7, 8);
    await expect(due(page)).toContainText("Warhammer damage");
    await expect(card(lastStep(page), "Warhammer attack").getByText("21")).toBeInViewport({
      ratio: 1,
    });
    await realDice(page, 6, 8);
    await expect(lastStep(page)).toContainText("17 Blunt, 2 dice");

    await tap(page, "Warhammer");
    await adjust(page, { "Target number (TN)": 15 });
    await realDice(page, 1, 2);
    await expect(due(page)).toContainText("Warhammer miss");
    await realDice(page, 4);
    await expect(lastStep(page)).toContainText("7 Blunt, 1 die, non-lethal");
  });

  test("a player adds a skill, and a weapon that uses it", async ({ page }) => {
    await go(page, "Skills");
    await tap(page, "Edit Skills");
    await tap(page, "Add a skill");
    await fill(page, { Name: "Slings", Attribute: "Foresight", Ranks: 3, Extra: 1 });
    await tap(page, "Done");
    await go(page, "Gear");
    await tap(page, "Add a weapon", "Add New weapon");
    await fill(page, {
      Name: "Sling",
      Skill: "Slings",
      Damage: "2d4 blunt",
      "Close combat (basic melee)": false,
    });
    await tap(page, "Done");
    await go(page, "Play");
    await expect(button(page, "Sling 2d4 Blunt")).toBeVisible();
    await expect(button(page, "Roll Sling +6")).toBeVisible();
  });
});

test.describe("conditions", () => {
  test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

  test("U14: ongoing dice pass armour, and are gone once they show 1", async ({ page }) => {
    await addCondition(page, "Ongoing", { Damage: "2d6 slashing" });
    await realDice(page, 1, 5);
    await expectStamina(page, 34, 0);
    await expect(button(page, "Ongoing 1d6")).toBeVisible();
    await tap(page, "More steps");
    await expect(button(page, /^End battle/)).toContainText("leaves Ongoing 1d6 unrolled");
    await tap(page, "Close", "Start turn");
    await realDice(page, 1);
    await expectStamina(page, 33, 0);
    await expect(button(page, /^Ongoing/)).toBeHidden();
  });

  test("U15: shaking off costs fire a die, and fatigue a level and a Recovery", async ({
    page,
  }) => {
    await addCondition(page, "Fatigued");
    await addCondition(page, "Fatigued");
    await tap(page, "Start turn", "Fatigued 2", "Shake it off");
    // 13 + Body 3 − 4 for two levels
    await realDice(page, 6, 7);
    await expect(lastStep(page)).toContainText("12 against 12, success");
    await expect(button(page, "Fatigued 1")).toBeVisible();
    await expect(vitals(page)).toContainText("4 of 5");
    await expect(button(page, /^End turn/)).toBeHidden();

    await tap(page, "Start turn");
    await addCondition(page, "Burning", { Damage: "2d6" });
    await realDice(page, 3, 3);
    // Resist 1 against Heat is not armour, so it counts.
    await expectStamina(page, 36, 0);
    await tap(page, "Burning 2d6", "Shake it off");
    await realDice(page, 6, 7);
    await expect(button(page, "Burning 1d6")).toBeVisible();
  });

  test("U16: hazards strike on demand, or each turn for as long as they last", async ({ page }) => {
    await addCondition(page, "Deadly climate");
    await tap(page, "Deadly climate", "Roll its damage now");
    await realDice(page, 7);
    await expectStamina(page, 33, 0);

    await tap(page, "Add a condition", "Make your own", "Slow poison");
    await fill(page, { Name: "Adder bite", Damage: "1d4+1 poison", "Lasts for turns": 1 });
    await fill(page, { "Reminder at turn start": "Your arm is numb" });
    await tap(page, "Done");
    await tap(page, "Start turn");
    await expect(lastStep(page)).toContainText("Your arm is numb");
    await realDice(page, 1);
    await expectStamina(page, 31, 0);
    await tap(page, "End turn");
    await expect(button(page, /^Adder bite/)).toBeHidden();
  });

  test("conditions compound in the figures, until they are removed", async ({ page }) => {
    await addCondition(page, "Prone");
    await addCondition(page, "Panicked");
    await expect(figure(page, "Warhammer")).toContainText("2 slights");
    await go(page, "Gear");
    await expect(figure(page, "Speed")).toHaveAccessibleName(/ 1$/);
    await go(page, "Play");
    await tap(page, "Prone", "Remove");
    await expect(figure(page, "Warhammer")).toContainText("1 slight");
    await go(page, "Gear");
    await expect(figure(page, "Speed")).toHaveAccessibleName(/ 5$/);
  });
});
