// What was entered for one thing must never land on another.

import { expect, test } from "./support/fixtures.js";
import { anotherTab, storeParty } from "./support/library.js";
import {
  alertSaying,
  button,
  card,
  DESKTOP,
  dialog,
  die,
  digits,
  due,
  enterFaces,
  field,
  fill,
  go,
  goToLog,
  lastStep,
  onPad,
  pad,
  readyMade,
  realDice,
  starting,
  tap,
} from "./support/sheet.js";
import {
  addFoes,
  callSaves,
  expectRows,
  newEncounter,
  openEncounter,
  openSheet,
  seat,
  select,
  useOn,
} from "./support/encounter.js";

const injured = (sheet) => Object.assign(sheet, { stamina: 0, hit_points: 9 });

/** Ada has been hurt in a battle, and will owe a Survival save at its end. */
async function hurtInEncounter(page) {
  await openEncounter(page, "Unbound Tales", { Ada: injured, Tam: () => {} }, 1);
  await select(page, "Ada");
  await onPad(page, 1, "Take");
}

test("a part that is taken back is asked for its dice again", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 10, "Options for this hit");
  await tap(page, "Add damage", "Backspace", "Blunt");
  await expect(button(pad(page), starting("2 dice: take 4"))).toBeVisible();
});

test("the earlier parts of a hit do not join a heal", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 10, "Full");
  await onPad(page, 5, "Options for this hit");
  await tap(page, "Add damage");
  await button(pad(page), "Heal").click();
  await digits(page, 3);
  await expect(button(pad(page), "Heal HP 4 → 7")).toBeVisible();
});

test("a type picked from the list wins over one that was typed", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await fill(page, { Amount: "17 blu" });
  await tap(page, "More types");
  await tap(dialog(page), "Cold");
  await expect(button(pad(page), starting("Take 17"))).toBeVisible();
});

test("a roll that was replaced on the pad is not logged", async ({ page }) => {
  await readyMade(page, "Ysolde");
  for (const roll of ["3d6", "1d4"]) {
    await tap(page, "Roll the amount");
    await fill(dialog(page), { Roll: roll });
    await tap(dialog(page), "Roll for me");
  }
  await tap(pad(page), "Full");
  await expect(lastStep(page)).toContainText("1d4");
  await expect(lastStep(page)).not.toContainText("3d6");
});

test("Heal first ends with the roll that it was for", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 45, "Take");
  await tap(page, "More steps", "End battle", "Heal first", "Undo");
  await go(page, "Skills");
  await tap(page, "Athletics");
  await expect(due(page)).toContainText("Athletics");
});

test("faces typed for a roll go when another tab answers it", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(page, "Warhammer");
  await enterFaces(page, 1, 2);
  await realDice(await anotherTab(page), 9, 9);
  await expect(due(page)).toContainText("Warhammer damage");
  await expect(field(page, "Your dice")).toHaveValue("");
});

test("the encounter's pad clears with its selection", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada"], 1);
  await select(page, "Bandit");
  await onPad(page, 17, "Blunt");
  await seat(page, "Bandit").click();
  await select(page, "Ada");
  await expect(field(page, "Amount")).toHaveValue("");
  await digits(page, 1);
  await expect(button(pad(page), "Blunt")).toHaveAttribute("aria-pressed", "false");
});

test("a newcomer does not inherit the selection of a seat that has gone", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await newEncounter(page, "Death Clock");
  await addFoes(page, "Bandit", 1);
  await select(page, "Bandit");
  await tap(page, "Undo");
  await addFoes(page, "Wolf", 1);
  await expect(seat(page, "Wolf")).toHaveAttribute("aria-pressed", "false");
});

test("a foe's die does not roll someone else's Survival save", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await hurtInEncounter(page);
  await openSheet(page, "Ada");
  await tap(page, "More steps", "End battle");
  await page.goBack();
  await tap(page, "Heal first");
  await select(page, "Bandit");
  await useOn(page, "Weapon", "Tam");
  await expect(alertSaying(page, "First settle the roll that is due: Ada")).toBeVisible();
  await tap(page, "Back to the roll");
  await expect(due(page)).toContainText("Ada: Survival save");
});

test("an ally's Medicine can come before a Survival save", async ({ page }) => {
  await hurtInEncounter(page);
  await callSaves(page);
  await tap(page, "Heal first", "Treat with Medicine", "Tam treats Ada");
  await realDice(page, 4);
  await expectRows(page, { Ada: 0 });
  await expect(seat(page, "Ada")).toContainText("3 hit points");
  await expect(due(page)).toContainText("Ada: Survival save");
});

test("an on-screen keyboard does not take away the field that opened it", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await readyMade(page, "Brannoc");
  await goToLog(page);
  await field(page, "Notes").fill("The ferryman");
  await page.setViewportSize({ ...DESKTOP, height: 380 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.keyboard.type(" is paid");
  await expect(field(page, "Notes")).toHaveValue("The ferryman is paid");
});

test("a stepper goes on from what a button has filled in", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await tap(page, "Rest", "Raise HP regained", "All of each", "Lower HP regained");
  await expect(field(page, "HP regained")).toHaveValue("13");
  await expect(field(page, "WP regained")).toHaveValue("10");
});

test("text that was refused goes with its skill", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Skills");
  await tap(page, "Edit Skills");
  await fill(page, { "Stealth Ranks": "x" });
  await tap(page, "Stealth", "Remove", "Done editing Skills");
  await expect(die(page, "Acrobatics")).toBeVisible();
});

test("a roll's result shows though an amount waits on the pad", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await digits(page, 7);
  await tap(page, "Roll Warhammer");
  await expect(card(page, "Warhammer damage")).toBeVisible();
  await expect(field(page, "Amount")).toHaveValue("7");
});

test("in an encounter, an attack that the app has rolled can still be said to miss", async ({
  page,
}) => {
  await openEncounter(page, "Unbound Tales", ["Ada"]);
  await select(page, "Ada");
  await tap(page, "Warhammer", "No target", "Roll for me", "The attack missed");
  await expect(due(page)).toContainText("Ada: Warhammer miss");
});

test("in an encounter, the GM enters the roll of an ally who is on their own phone", async ({
  page,
}) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await select(page, "Ada");
  await onPad(page, 14, "Full");
  await select(page, "Ada");
  await tap(page, "Actions", "An ally stabilizes me", "Success");
  await expectRows(page, { Ada: "Stabilized" });
});
