// The controls of Death Clock, whose rules are checked by tests/cases and tests/core.
// Ysolde has 14 HP, a clock of 6, and AR 4 + 1.

import { expect, test } from "./support/fixtures.js";
import {
  addCondition,
  adjust,
  alertSaying,
  button,
  dialog,
  due,
  editSheet,
  enterFaces,
  expectClock,
  expectHp,
  field,
  figure,
  fill,
  go,
  lastStep,
  onPad,
  readyMade,
  realDice,
  setByHand,
  tap,
  vitals,
} from "./support/sheet.js";

test.beforeEach(({ page }) => readyMade(page, "Ysolde"));

test.describe("rolls", () => {
  test("D1: each outcome, with its chance, by a die or by name", async ({ page }) => {
    await go(page, "Skills");
    // Skill 11, Threshold 5
    await tap(page, "Athletics");
    await tap(page, "Options for this roll");
    for (const chance of ["Success 25%", "Under Threshold 20%", "Failure 40%", "Bullseye 5%"]) {
      await expect(button(dialog(page), chance)).toBeVisible();
    }
    await tap(page, "Done");
    const outcomes = {
      1: "Ace",
      5: "Under",
      6: "Success",
      11: "Bullseye",
      12: "Fail",
      20: "Botch",
    };
    for (const [face, outcome] of Object.entries(outcomes)) {
      await expect(await enterFaces(page, face)).toContainText(outcome);
      await tap(due(page), "Backspace");
    }
    await adjust(page, { "Added Threshold": 2 });
    await expect(await enterFaces(page, 7)).toContainText("Under");
    await tap(page, "Backspace", "Options for this roll", "Ace");
    await expect(lastStep(page)).toContainText(/Athletics: Ace.*no die/);
  });

  test("D6 D10: a Wounded attack asks if it is the action, and ends in a line", async ({
    page,
  }) => {
    await setByHand(page, { HP: 0 });
    await tap(page, "Longsword", "It is my action");
    await realDice(page, 9);
    await realDice(page, 4);
    await expect(lastStep(page)).toContainText("6 Slashing, attack roll 9");
    await tap(page, "Longsword", "Just a roll");
    await realDice(page, 13);
    await realDice(page, 8);
    await expect(lastStep(page)).toContainText("10 Slashing, a full hit");
    await expectClock(page, 3);
  });

  test("an added skill is its attribute's Base Talent until it is set", async ({ page }) => {
    await go(page, "Skills");
    await tap(page, "Edit Skills");
    await tap(page, "Add a skill");
    await fill(page, { Name: "Swimming", Attribute: "CON" });
    await tap(page, "Done", "Done editing Skills");
    await expect(button(page, "Swimming 30%")).toBeVisible();
    await expect(button(page, "Roll Swimming 6")).toBeVisible();
  });
});

test.describe("armour", () => {
  test("D3: one suit is worn, and only what is carried encumbers", async ({ page }) => {
    await go(page, "Gear");
    await expect(figure(page, "Encumbrance")).toHaveAccessibleName(/ 3\.5$/);
    await tap(page, "Add armour", "Add Heavy armour", "Heavy armour");
    await fill(page, { Worn: true });
    await tap(page, "Done");
    await expect(field(page, "Medium armour Worn")).not.toBeChecked();
    await expect(figure(page, "Armor Rating")).toHaveAccessibleName(/ 7$/);
    await expect(figure(page, "Encumbrance")).toHaveAccessibleName(/ 5\.5$/);
    await tap(page, "Torches");
    await fill(page, { Quantity: 5 });
    await tap(page, "Done");
    await expect(figure(page, "Encumbrance")).toHaveAccessibleName(/over.* 8\.5$/i);
  });

  test("D7: Resistance halves, Vulnerability doubles, Immunity zeroes", async ({ page }) => {
    await onPad(page, 7, "Slashing", "Half: take 1");
    await onPad(page, 3, "Fire", "Half: take 2");
    await editSheet(page);
    await tap(page, "Add a damage type", "Piercing");
    await fill(page, { Defence: "Immune" });
    await tap(page, "Done");
    await fill(page, { "Halving rounds up": true });
    await go(page, "Play");
    await onPad(page, 7, "Slashing", "Half: take 2");
    await onPad(page, 30, "Piercing", "Full: take 0");
    await expectHp(page, 9);
  });
});

test.describe("the clock", () => {
  test.beforeEach(({ page }) => setByHand(page, { HP: 0 }));

  test("D11: distance adds up, and costs once a turn", async ({ page }) => {
    for (const [distance, ticks] of [
      [5, 6],
      [1, 4],
      [4, 4],
    ]) {
      await tap(page, "WP");
      await onPad(page, distance, "Move");
      await expect(lastStep(page)).toContainText(`Moved ${distance}`);
      await expectClock(page, ticks);
    }
  });

  test("D13: the patient's odds, a Botch and an Ace", async ({ page }) => {
    await tap(page, "An ally stabilizes me", "Botch");
    await expectClock(page, 4);
    await tap(page, "An ally stabilizes me", "Botch");
    // Two tries at Healing 12: 0.6 + 0.35 × 0.6
    await expect(figure(page, "An ally stabilizes me")).toContainText("81% in time");
    await addCondition(page, "Bleeding");
    await expect(
      figure(page, "An ally stabilizes me"),
      "bleeding leaves only the next try",
    ).toContainText("60%");
    await expect(vitals(page)).not.toContainText("can save you");
    await tap(page, "An ally stabilizes me", "Roll their Healing here");
    await realDice(page, 1);
    await expectHp(page, 1);
  });

  test("D13: a healer with no kit has Disfavor, and pays for the action", async ({ page }) => {
    await go(page, "Gear");
    await tap(page, "Edit Carrying");
    await fill(page, { "Healer's kit": false });
    await go(page, "Play");
    await tap(page, "Stabilize an ally");
    await realDice(page, 11, 1);
    await expect(lastStep(page)).toContainText("Ace. For the ally: regain 1 HP");
    await expectClock(page, 3);
  });
});

test.describe("conditions", () => {
  test("D15: six categories, whose effects compound", async ({ page }) => {
    await tap(page, "Add a condition");
    await expect(dialog(page).getByRole("heading", { level: 3 })).toContainText([
      "Sensory Restriction",
      "Mobility Restriction",
      "Action Denial",
      "Damage Over Time",
      "Mental State",
      "Narrative",
    ]);
    await tap(page, "Close");
    for (const name of ["Blinded", "Deafened", "Fearful", "Prone"]) await addCondition(page, name);
    await expect(vitals(page)).toContainText("Movement 5");
    await go(page, "Skills");
    // All four dice must succeed: 0.6⁴
    await expect(figure(page, "Awareness")).toContainText(/3 Disfavor.*13%/);
  });

  test("D15 D16: an action ends some conditions, if one can be taken", async ({ page }) => {
    await setByHand(page, { HP: 0 });
    await addCondition(page, "Prone");
    await addCondition(page, "Stunned");
    await tap(page, "Prone", "End it with an action");
    await expect(alertSaying(page, "Stunned")).toBeVisible();
    await tap(page, "Close", "Stunned", "End it with an action");
    await expect(alertSaying(page, "Only time or magic")).toBeVisible();
    await tap(page, "Remove");
    await expectClock(page, 6);
    await tap(page, "Prone", "End it with an action");
    await expectClock(page, 3);
    await expect(button(page, /^(Prone|Stunned)/)).toHaveCount(0);
  });

  test("D17: one turn lasts to the end of the next, with its reminder", async ({ page }) => {
    await tap(page, "Start turn");
    await addCondition(page, "Charmed", {
      "Lasts for turns": 1,
      Reminder: "You trust the witch",
    });
    await tap(page, "End turn", "Start turn");
    await expect(lastStep(page)).toContainText("You trust the witch");
    await expect(button(page, /^Charmed/)).toBeVisible();
    await tap(page, "End turn");
    await expect(button(page, /^Charmed/)).toBeHidden();
  });

  test("D18: a trade holds a condition off until the turn ends", async ({ page }) => {
    await addCondition(page, "Hamstringed");
    await tap(page, "Start turn", "Hamstringed");
    await fill(page, { Price: 3 });
    await tap(page, "Pay SP");
    await expect(button(page, "SP 11 / 14")).toBeVisible();
    await expect(vitals(page)).toContainText("Movement 10");
    await tap(page, "End turn");
    await expect(vitals(page)).toContainText("Movement 0");

    await addCondition(page, "Drained");
    await tap(page, "Drained", "Pay WP");
    await expect(alertSaying(page, /WP/)).toBeVisible();
    await fill(page, { Price: 14 });
    await tap(page, "Pay HP");
    await expectClock(page, 6);
  });

  test("D15: a player's own hazard falls every other turn, and locks an ability", async ({
    page,
  }) => {
    await tap(page, "Add a condition", "Make your own", "Disease");
    await fill(page, { Name: "Marsh fever", "Falls every … turns": 2, "Locks an ability": "Ward" });
    await tap(page, "Done");
    await tap(page, "Use Ward");
    await expect(alertSaying(page, "Marsh fever")).toBeVisible();
    await tap(page, "Dismiss", "Start turn", "End turn", "Start turn");
    await realDice(page, 3);
    await expectHp(page, 11);
  });

  test("D19: a rest asks what comes back and what ends", async ({ page }) => {
    await tap(page, "Use Ward");
    await tap(page, "WP");
    await onPad(page, 6, "Spend SP");
    await expect(button(page, /^[WS]P /)).toHaveText([/8 \/ 10/, /8 \/ 14/]);
    await addCondition(page, "Fearful");
    await addCondition(page, "Deafened");
    await tap(page, "Rest");
    await fill(page, { "WP regained": 5, "SP regained": 1, "Fearful ends": true });
    await tap(page, "Rest");
    await expect(button(page, /^[WS]P /)).toHaveText([/10 \/ 10/, /9 \/ 14/]);
    await expect(button(page, /^(Fearful|Deafened)/)).toHaveText(["Deafened"]);
  });
});
