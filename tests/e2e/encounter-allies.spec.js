// Steps for several targets, and one character helping another.

import { expect, test } from "./support/fixtures.js";
import { sheetOf, storedDocuments } from "./support/library.js";
import {
  HEAL,
  addCondition,
  button,
  dialog,
  due,
  lastStep,
  onPad,
  pad,
  realDice,
  tap,
} from "./support/sheet.js";
import {
  expectRows,
  preview,
  seat,
  seatPlayer,
  select,
  openEncounter,
} from "./support/encounter.js";

const asMade = () => {};
const skill = (sheet, name) => sheet.skills.find((skill) => skill.name === name);
const healer = (level, kit) => (sheet) => {
  skill(sheet, "Healing").level = level;
  sheet.kit = kit;
};
const wounded = (sheet) => (sheet.health = { Wounded: { spent: 0 } });

test("one attack roll meets each target's own armour and resistances", async ({ page }) => {
  await openEncounter(
    page,
    "Death Clock",
    { Ada: asMade, Tam: (sheet) => (sheet.defences = []) },
    1,
  );
  await select(page, "Ada", "Tam", "Bandit");
  await onPad(page, 8, "Slashing");
  await expect(preview(page, "Ada")).toContainText(/12 HP left.*10 HP left/);
  await expect(preview(page, "Tam")).toContainText(/10 HP left.*: 6 HP left/);
  await expect(preview(page, "Bandit")).toContainText(/: 2 HP left.*: 2 HP left/);
  await tap(pad(page), /≤ 5/);
  await expectRows(page, { Ada: 12, Tam: 10, Bandit: 2 });
  await expect(seat(page, "Ada")).toHaveAttribute("aria-pressed", "false");
  await expect(pad(page)).toBeHidden();
});

test("one heal is previewed for each target, and undone as one", async ({ page }) => {
  const scratched = (sheet) => (sheet.health = { Up: { hp: 12 } });
  await openEncounter(page, "Death Clock", { Ada: scratched, Tam: wounded });
  await select(page, "Ada", "Tam");
  await onPad(page, 5, HEAL);
  await expect(preview(page, "Ada")).toContainText("→ 14");
  await expect(preview(page, "Tam")).toContainText("→ 5");
  await button(pad(page), "Heal").first().click();
  await expectRows(page, { Ada: 14, Tam: 5 });
  await tap(page, "Undo");
  await expectRows(page, { Ada: 12, Tam: "Wounded" });
});

test("one condition goes to several targets, and Undo names it", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam"], 1);
  await select(page, "Ada", "Bandit");
  await addCondition(page, "Prone");
  await expectRows(page, { Ada: "Prone", Bandit: "Prone" });
  await expect(seat(page, "Tam")).not.toContainText("Prone");
  await expect(button(page, /^Undo/)).toContainText("Prone");
});

test("the best healer is offered first, by skill and kit, and never a foe", async ({ page }) => {
  const party = { Ada: healer(14, false), Odo: healer(12, true), Tam: wounded };
  await openEncounter(page, "Death Clock", party, 1);
  await expect(button(page, /^Odo stabilizes Tam/)).toContainText("60%");
  await tap(page, "Other healers");
  // With no kit, 70% has to come up twice.
  await expect(button(dialog(page), /stabilizes/)).toHaveText([/^Odo.*60%/, /^Ada.*49%/]);
  await tap(page, "Ada stabilizes Tam");
  await realDice(page, 3, 20);
  await expectRows(page, { Tam: "4 of 6 ticks Wounded" });
});

test("a healer's conditions count against them", async ({ page }) => {
  await openEncounter(page, "Death Clock", { Ada: healer(12, true), Tam: wounded });
  await select(page, "Ada");
  await tap(page, "Actions");
  await addCondition(page, "Fearful");
  await expect(button(page, /^Ada stabilizes Tam/)).toContainText("36%");
});

test("a Wounded healer pays for the action, and a Bullseye heals the patient", async ({ page }) => {
  await openEncounter(page, "Death Clock", { Tam: wounded, Ada: wounded });
  await expect(button(page, /^Ada stabilizes Tam/)).toContainText("Ada: 3 ticks");
  await tap(page, "Ada stabilizes Tam");
  await expect(due(page)).toContainText("Tam");
  await realDice(page, 11);
  await realDice(page, 4);
  await expectRows(page, { Tam: 4, Ada: "3 of 6 ticks" });
  await tap(page, "Undo", "Undo");
  await expectRows(page, { Tam: "6 of 6 ticks", Ada: "6 of 6 ticks" });
});

test("Recover Health uses the healer's Medicine and the patient's Recovery", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", {
    Ada: asMade,
    Odo: (sheet) => (skill(sheet, "Medicine").ranks = 4),
    Tam: (sheet) => (sheet.hit_points = 12),
  });
  const recoveries = async () =>
    sheetOf((await storedDocuments(page)).find(({ id }) => id === "Tam")).recoveries;
  const before = await recoveries();
  await select(page, "Tam");
  await tap(page, "Actions");
  await expect(button(dialog(page), /treats/).first()).toHaveText(/^Odo.*1d10\+6/);
  await tap(page, "Odo treats Tam");
  await realDice(page, 2);
  await expectRows(page, { Tam: " 4 hit points" });
  expect(await recoveries()).toBe(before - 1);
});

test("a target who keeps their own sheet gets a line to read aloud", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await seatPlayer(page, "Cy");
  await select(page, "Ada", "Cy");
  await onPad(page, 9, "Slashing", "Full");
  await expect(lastStep(page)).toContainText("Cy: 9 Slashing");
});
