// The price comes first, the log is true, and Undo takes back the last thing that was done.

import { expect, test } from "./support/fixtures.js";
import { storedDocuments } from "./support/library.js";
import {
  addCondition,
  button,
  card,
  dialog,
  digits,
  due,
  editSheet,
  expectStamina,
  field,
  fill,
  go,
  goToLog,
  HEAL,
  lastStep,
  log,
  onPad,
  pad,
  readyMade,
  realDice,
  setByHand,
  tap,
} from "./support/sheet.js";
import {
  callSaves,
  expectRows,
  injuredInBattle,
  next,
  openEncounter,
  openSheet,
  preview,
  select,
  turns,
} from "./support/encounter.js";

test("a turn whose Bleeding must kill is marked fatal, and so is its roll", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await setByHand(page, { HP: 0, "Ticks left": 3 });
  await expect(button(page, /^Start turn/)).not.toContainText("fatal");
  await addCondition(page, "Bleeding");
  await tap(page, /^Start turn.*fatal/);
  await expect(button(due(page), "Roll for me fatal on any roll")).toBeVisible();
});

test("Next, removing the acting seat and an area hit are marked fatal when they kill", async ({
  page,
}) => {
  const lastTick = (sheet) => (sheet.health = { Wounded: { spent: 5 } });
  await openEncounter(page, "Death Clock", { Ada: () => {}, Tam: lastTick });
  await turns(page, "Ada");
  await expect(next(page, "Tam")).toContainText("fatal");
  await select(page, "Ada");
  await tap(page, "Actions");
  await expect(button(page, /^Remove from the encounter/)).toContainText("Tam: 1 tick, fatal");
  await tap(page, "Close");
  await select(page, "Tam");
  await digits(page, 4);
  await expect(button(pad(page), /^Full/)).toContainText("fatal for Tam");
});

test("a move that would kill one of several asks first", async ({ page }) => {
  const lastTick = (sheet) => (sheet.health = { Wounded: { spent: 5 } });
  await openEncounter(page, "Death Clock", { Ada: () => {}, Tam: lastTick });
  await select(page, "Ada", "Tam");
  await digits(page, 9);
  await tap(page, "More types", "Spend or move");
  await tap(pad(page), /^Move/);
  await expect(dialog(page)).toHaveAccessibleName("This is fatal");
  await tap(page, "Cancel");
  await expectRows(page, { Tam: "1 of 6 ticks" });
});

test("the outcome of a save that kills is marked fatal", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 45, "Take");
  await tap(page, "More steps", "End battle", "Options for this roll");
  await expect(button(dialog(page), "It failed fatal")).toBeVisible();
  await expect(button(dialog(page), "It succeeded")).toBeVisible();
});

test("only a foe has the dying rules switch, and it kills nobody", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 1);
  await openSheet(page, "Ada");
  await editSheet(page);
  await expect(field(page, "Halving rounds up")).toBeVisible();
  await expect(field(page, "Full dying rules")).toHaveCount(0);
  await go(page, "Back");

  await openSheet(page, "Bandit");
  await editSheet(page);
  await fill(page, { "Full dying rules": true });
  await go(page, "Play");
  await onPad(page, 10, "Full");
  await editSheet(page);
  await fill(page, { "Full dying rules": false });
  await go(page, "Back");
  await expectRows(page, { Bandit: "Wounded" });
});

test("a lower grant of temporary stamina is declined, unless the player says", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", {
    Ada: (sheet) => (sheet.temp_stamina = 12),
    Tam() {},
  });
  const offer = async () => {
    await select(page, "Ada", "Tam");
    await onPad(page, 3, HEAL);
  };
  await offer();
  await expect(preview(page, "Ada")).toContainText("keeps temp 12");
  await expect(preview(page, "Tam")).toContainText("temp 0 → 3");
  await tap(page, "Temporary");
  await expectRows(page, { Ada: "12 temp", Tam: "3 temp" });
  await offer();
  await fill(page, { "Give up higher temporary stamina": true });
  await expect(preview(page, "Ada")).toContainText("temp 12 → 3");
  await tap(page, "Temporary");
  await expectRows(page, { Ada: "3 temp" });
});

test("a long price is shown whole", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await setByHand(page, { Stamina: 0, "Hit points": 5, Strain: 2, Status: "Incapacitated" });
  await onPad(page, 43, HEAL);
  const price = pad(page).getByText(
    "stamina 40, strain clears, back up, hit points 5 → 2, 4 Recoveries left",
  );
  await expect(price).toBeInViewport({ ratio: 1 });
});

test("a rest asks about stamina, and offers all", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await setByHand(page, { Stamina: 0 });
  await tap(page, "Rest", "Long Rest");
  await expect(dialog(page)).toContainText("How much stamina comes back?");
  await expect(button(dialog(page), "Long Rest no stamina regained")).toBeVisible();
  await tap(page, "All stamina");
  await expectStamina(page, 40, 0);
});

test("the log says what happened", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 5, HEAL, "Heal nothing to heal");
  await expect(lastStep(page)).toHaveText("Healed 0 of 5: nothing to heal");
  await setByHand(page, { HP: 0 });
  await tap(page, "An ally stabilizes me", "Bullseye");
  await expect(due(page)).toBeVisible();
  await expect(button(page, "Cancel"), "a Bullseye has its d6, or is undone").toBeHidden();
  await tap(page, "Undo");
  await expect(due(page)).toBeHidden();
  await goToLog(page);
  await expect(log(page)).not.toContainText("regain d6");
});

test("a save with no TN tells the GM to raise it", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 44, "Take");
  await go(page, "Skills");
  await tap(page, "Roll Body save");
  await expect(card(lastStep(page), "Body save")).toContainText(/\dinjury makes it 4 harder$/);
});

test("Undo after a roll leaves the hit before it", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 5, "Take");
  await go(page, "Skills");
  await tap(page, "Roll Athletics", "Undo Athletics");
  await expect(due(page)).toBeHidden();
  await go(page, "Play");
  await expectStamina(page, 35, 0);
  await expect(button(page, /^Undo Took 5/)).toBeVisible();
});

test("Undo returns the last of three Survival saves to its roll", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", {
    Ada: injuredInBattle,
    Tam: injuredInBattle,
    Odo: injuredInBattle,
  });
  await callSaves(page);
  for (let saves = 0; saves < 3; saves++) await realDice(page, 1, 1, 1);
  await tap(page, "Undo");
  await expect(due(page)).toContainText("Odo: Survival save");
  await expectRows(page, { Ada: "Dead", Tam: "Dead", Odo: "9 hit points" });
});

test("Cancel leaves no trace, so Redo still works", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 5, "Take");
  await tap(page, "Undo");
  await go(page, "Skills");
  const before = await storedDocuments(page);
  await tap(page, "Athletics", "Cancel");
  await expect(due(page)).toBeHidden();
  expect(await storedDocuments(page)).toEqual(before);
  await tap(page, "Redo Took 5");
  await go(page, "Play");
  await expectStamina(page, 35, 0);
});
