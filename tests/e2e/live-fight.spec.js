// A whole fight in each game, with every player on their own phone and a real relay between them.

import { expectRows, owed, seat, select, targets, turns } from "./support/encounter.js";
import { openApp } from "./support/fixtures.js";
import { expect, test } from "./support/live-fixtures.js";
import {
  addCondition,
  button,
  card,
  due,
  expectClock,
  expectHp,
  expectStamina,
  fill,
  go,
  lastStep,
  loadDice,
  onPad,
  realDice,
  starting,
  tap,
  vitals,
} from "./support/sheet.js";
import {
  askToJoin,
  bar,
  connection,
  expectView,
  hit,
  invite,
  letIn,
  sitDown,
  strikeGoblin,
} from "./support/table.js";

test.describe.configure({ timeout: 240_000 });
test.beforeEach(({ addRelay }) => addRelay());

const GOBLINS = ["Mire goblin 1", "Mire goblin 2", "Mire goblin 3"];

async function askAsSorcerer(phone, link, name) {
  await openApp(phone, link);
  await go(phone, "Make a character");
  await fill(phone, { Name: name });
  await tap(phone, "Begin", "Next: class", "Sorcerer");
  await go(phone, "Spells");
  await tap(phone, "Add Frost burst", "Add Dread", "Next: gear", "Finish", `Join as ${name}`);
}

/** Has the acting foe attack, with real dice for its attack and for its damage. */
async function foeAttacks(gm, weapon, target, attack, damage) {
  await tap(gm, weapon);
  await fill(gm, { "Real dice": true });
  await tap(targets(gm), target);
  await realDice(gm, ...attack);
  await realDice(gm, ...damage);
}

async function endTurn(phone, gm) {
  await tap(phone, "End turn");
  await expect(lastStep(gm)).toContainText(/From their phone.*Turn ends/);
}

async function expectSettled(gm, phones) {
  await expect(connection(gm)).toHaveText("Up to date");
  await expect(gm.getByText(/on (its|their) way/)).toHaveCount(0);
  for (const page of [gm, ...phones]) {
    await expect(due(page)).toBeHidden();
    await expect(page.getByRole("list", { name: "Steps that did not land" })).toHaveCount(0);
  }
  for (const phone of phones) await expect(bar(phone)).toContainText("Up to date");
}

test("three players fight in Unbound Tales, from the invitation to the rest", async ({
  addDevice,
}) => {
  const { page: gm } = await addDevice({ desktop: true });
  const devices = [await addDevice(), await addDevice(), await addDevice()];
  const phones = devices.map(({ page }) => page);
  const [brannoc, wren, edda] = phones;

  await test.step("they join", async () => {
    const link = await invite(gm);
    await askToJoin(brannoc, link, "Brannoc");
    await askToJoin(wren, link, "Wren");
    await askAsSorcerer(edda, link, "Edda");
    await letIn(gm, { Brannoc: brannoc, Wren: wren, Edda: edda });
    await expectRows(gm, { Brannoc: "on their phone", Wren: "on their phone", Edda: "on their" });
    await expect(seat(gm, "Odo")).not.toContainText("on their phone");
  });

  await test.step("Brannoc attacks with real dice, and is struck back", async () => {
    await tap(gm, "Roll initiative");
    await realDice(gm, 9, 2);
    await turns(gm, "Brannoc");
    await expect(bar(brannoc)).toContainText("Your turn");
    await expect(bar(wren)).toContainText("Brannoc is acting");
    await strikeGoblin(brannoc);
    await expect(lastStep(brannoc)).toContainText("Brannoc hits Mire goblin 1");
    await expectRows(gm, { "Mire goblin 1": 9, "Mire goblin 2": 14 });
    await expectView(wren, { "Mire goblin 1": "Hurt", "Mire goblin 2": "Unhurt" });
    await endTurn(brannoc, gm);

    await turns(gm, "Mire goblin 1");
    await foeAttacks(gm, "Knife", "Brannoc", [9, 9], [4, 4]);
    await expect(lastStep(brannoc)).toContainText("8 Impaling − 6 Brigandine (3 × 2 dice) = 2");
    await expectStamina(brannoc, 38, 0);
    await expectStamina(wren, 40, 0);
  });

  await test.step("a hit calls for a save, which Wren makes on her phone", async () => {
    await hit(gm, 47, "Wren", "Edda");
    await expectStamina(wren, 0, 7);
    await expectStamina(edda, 0, 7);
    await turns(gm, "Wren");
    await expect(due(wren)).toContainText("Capacity save");
    await expect(due(edda)).toBeHidden();
    await realDice(wren, 1, 2);
    await expectRows(gm, { Wren: "Prone.*Incapacitated" });
    await expect(due(gm)).toBeHidden();
    await endTurn(wren, gm);
  });

  await test.step("a condition lands", async () => {
    await turns(gm, "Mire goblin 2");
    await select(gm, "Brannoc");
    await tap(gm, "Actions");
    await addCondition(gm, "Prone");
    await expect(vitals(brannoc)).toContainText("Prone");
    await expect(vitals(edda)).not.toContainText("Prone");
  });

  await test.step("the GM makes the save of Edda, whose phone sleeps", async () => {
    await devices[2].sleep();
    await turns(gm, "Odo", "Mire goblin 3", "Edda");
    await expect(due(gm)).toContainText("Edda: Capacity save");
    await realDice(gm, 10, 10);
    await expect(bar(wren)).toContainText("Edda is acting");
    await expect(bar(edda)).not.toContainText("Your turn");
    await devices[2].wake();
    await expect(lastStep(edda)).toContainText("Capacity save: 20 against 17, you stay up");
    await expect(bar(edda)).toContainText("Your turn");
    await expect(due(edda)).toBeHidden();
  });

  await test.step("Edda casts at two goblins with the app's dice", async () => {
    // Less her 7 hit points, that is 5 against their 10: a miss, for half of 12.
    await loadDice(edda, 6);
    await tap(edda, "Frost burst", "Mire goblin 2", /^Roll$/);
    await expectRows(gm, { "Mire goblin 1": 3, "Mire goblin 2": 8, "Mire goblin 3": 14 });
    await expect(edda.locator(".gm-verdict")).toContainText("Mire goblin 2");
    await endTurn(edda, gm);
  });

  await test.step("Brannoc heals Wren", async () => {
    await turns(gm, "Brannoc");
    await expect(bar(brannoc)).toContainText("Your turn · Round 2");
    await tap(brannoc, "Healing salve", "Wren", "Enter my dice");
    await realDice(brannoc, 2, 2);
    await expectStamina(wren, 6, 7);
    await expect(vitals(wren)).not.toContainText("Incapacitated");
    await expectStamina(brannoc, 38, 0);
  });

  await test.step("the saves, the loot and a rest", async () => {
    await hit(gm, 99, ...GOBLINS);
    await tap(gm, "No foe stands");
    await expect(brannoc.getByText("The fight is over")).toBeVisible();
    await tap(owed(gm, "Survival saves"), "Roll");
    // The GM's screen asks for Wren's first, and neither has to wait for the other.
    for (const phone of [edda, wren]) {
      await expect(due(phone)).toContainText("Survival save");
      await realDice(phone, 8, 8);
    }
    await expect(due(gm)).toBeHidden();
    await tap(gm, "Award", "Hand out");
    await tap(card(gm, "Iron key"), "Edda");
    await tap(gm, "Hand it out", "Choose a rest");
    await fill(gm, { "Stamina regained": 10 });
    await tap(gm, "Rest");
  });

  await test.step("every screen agrees", async () => {
    await expectStamina(brannoc, 40, 0);
    await expectStamina(wren, 16, 7);
    await expectStamina(edda, 10, 7);
    const party = { Brannoc: "40 / 40", Wren: "16 / 40", Odo: "30 / 30", Edda: "10 / 40" };
    const foes = Object.fromEntries(GOBLINS.map((name) => [name, "Down"]));
    await expectRows(gm, party);
    await expectSettled(gm, phones);
    for (const [phone, silver, keys] of [
      [brannoc, 19, 0],
      [wren, 5, 0],
      [edda, 105, 1],
    ]) {
      await expect(vitals(phone)).not.toContainText("Prone");
      await expectView(phone, { ...party, ...foes });
      await go(phone, "Gear");
      await expect(button(phone, starting(`${silver} sp`))).toBeVisible();
      await expect(button(phone, "Iron key")).toHaveCount(keys);
    }
  });
});

test("two players fight in Death Clock, and the turn passes by itself", async ({ addDevice }) => {
  const devices = [await addDevice(), await addDevice(), await addDevice()];
  const [gm, ysolde, garrick] = devices.map(({ page }) => page);
  await sitDown(gm, { Ysolde: ysolde, Garrick: garrick }, "The Fen Road");
  await turns(gm, "Ysolde");
  await expect(bar(garrick)).toContainText("you are next");
  await select(gm, "Garrick");
  await onPad(gm, 20, "Full");
  await expectClock(garrick, 5);
  await expectView(ysolde, { Garrick: "Wounded" });

  await tap(ysolde, "End turn");
  await expect(bar(garrick)).toContainText("Your turn");
  await tap(garrick, "End turn");
  await expect(seat(gm, "Isa")).toContainText("acting");
  await expectClock(garrick, 4);
  await turns(gm, "Marsh hound 1");
  await foeAttacks(gm, "Bite", "Ysolde", [7], [6]);
  await expectHp(ysolde, 8);

  await turns(gm, "Marsh hound 2", "Ysolde");
  await expect(bar(ysolde)).toContainText("Your turn · Round 2");
  await tap(ysolde, "Stabilize an ally", "Enter my dice");
  await realDice(ysolde, 7);
  await expectClock(garrick, 4, "Stabilized");

  const party = { Ysolde: "8 / 14", Garrick: /4 of 5 ticks/, Isa: "12 / 12" };
  await expectRows(gm, { ...party, Garrick: "4 of 5 ticks Stabilized" });
  for (const phone of [ysolde, garrick]) await expectView(phone, party);
  await expectSettled(gm, [ysolde, garrick]);
});
