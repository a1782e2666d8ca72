// Turn order, rounds, and the end of the battle.

import { expect, test } from "./support/fixtures.js";
import { addCondition, button, dialog, due, onPad, realDice, tap } from "./support/sheet.js";
import {
  callSaves,
  combatants,
  expectRound,
  expectRows,
  next,
  openEncounter,
  select,
  turns,
} from "./support/encounter.js";

async function remove(page, name) {
  await select(page, name);
  await tap(page, "Actions", "Remove from the encounter");
}

test("in Death Clock the GM sets the order", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam"], 1);
  await select(page, "Bandit");
  await tap(page, "Actions", "Earlier", "Earlier", "Close", "Clear the selection");
  await expect(combatants(page)).toHaveText([/^Bandit/, /^Ada/, /^Tam/]);
  await turns(page, "Bandit", "Ada", "Tam", "Bandit");
  await expectRound(page, 2);
});

test("in Unbound Tales the sides take turns to pick someone who has not acted", async ({
  page,
}) => {
  await openEncounter(page, "Unbound Tales", ["Ada", "Tam", "Odo"], 1);
  await tap(page, "Roll initiative");
  // A tie goes to the party.
  await realDice(page, 6, 6);
  await tap(page, "Someone else", "Next: Tam");
  await turns(page, "Bandit");
  await tap(page, "Someone else");
  await expect(button(dialog(page), /^Next/)).toHaveText([/Ada/, /Odo/]);
  await tap(page, "Next: Odo");
  await turns(page, "Ada");
  await expectRound(page, 1);
  await turns(page, "Ada");
  await expectRound(page, 2);
});

test("a third side rolls its own d12", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada"], 2);
  await select(page, "Bandit 2");
  await tap(page, "Actions", "Others", "Close", "Clear the selection", "Roll initiative");
  await realDice(page, 5, 2, 12);
  await turns(page, "Bandit 2", "Ada", "Bandit 1");
  await expectRound(page, 1);
});

test("Next shows its price, and sets off all that a turn's start does", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam"]);
  await select(page, "Tam");
  await onPad(page, 14, "Full");
  await select(page, "Tam");
  await tap(page, "Actions");
  await addCondition(page, "Bleeding");
  await turns(page, "Ada");
  await expect(next(page, "Tam")).toContainText(/1 tick.*Bleeding/);
  await turns(page, "Tam");
  await realDice(page, 2);
  await expectRows(page, { Tam: "3 of 6 ticks" });

  await tap(page, "Undo Tam: Bleeding", "Undo Turn passed");
  await expectRows(page, { Ada: "acting", Tam: "6 of 6 ticks" });
});

test("removing whoever is acting passes the turn to the next", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam", "Odo"]);
  await turns(page, "Ada", "Tam");
  await remove(page, "Tam");
  await expectRows(page, { Odo: "acting" });
  await expectRound(page, 1);
});

test("removing the last in the order starts the next round", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam", "Odo", "Wren"]);
  await turns(page, "Ada", "Tam", "Odo");
  await remove(page, "Wren");
  await expectRows(page, { Odo: "acting" });
  await expect(next(page, "Ada")).toBeVisible();
  await remove(page, "Odo");
  await expectRows(page, { Ada: "acting" });
  await expectRound(page, 2);
});

test("with sides, removing whoever is acting passes to the other side", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada", "Tam"], 2);
  await tap(page, "Roll initiative");
  await realDice(page, 9, 2);
  await turns(page, "Ada");
  await remove(page, "Ada");
  await expectRows(page, { "Bandit 1": "acting" });
  await expect(next(page, "Tam")).toBeVisible();
});

test("ending the battle walks through every Survival save that is due", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada", "Tam", "Odo"]);
  await select(page, "Ada", "Odo");
  await onPad(page, 52, "Take");
  await callSaves(page);
  await expect(due(page)).toContainText("Ada: Survival save");
  await realDice(page, 1, 1, 1);
  await expect(due(page)).toContainText("Odo: Survival save");
  await realDice(page, 1, 9, 9);
  await expect(due(page)).toBeHidden();
  await expectRows(page, { Ada: "Dead", Tam: 40, Odo: "12 hit points" });
});
