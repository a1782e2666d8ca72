// Three rounds of four characters against six foes, in each game and each layout.

import { expect, test } from "./support/fixtures.js";
import { listed, toList } from "./support/library.js";
import {
  DESKTOP,
  digits,
  due,
  expectHp,
  expectStamina,
  onPad,
  pad,
  realDice,
  reload,
  tap,
} from "./support/sheet.js";
import {
  callSaves,
  combatants,
  expectRound,
  expectRows,
  next,
  openEncounter,
  preview,
  select,
  turns,
} from "./support/encounter.js";

const PARTY = ["Ada", "Tam", "Odo", "Wren"];
const bandits = (...numbers) => numbers.map((number) => `Bandit ${number}`);

async function deleteMidFight(page, name) {
  await toList(page);
  await tap(page, `Manage ${name}`, "Delete");
  await listed(page, "New encounter").click();
  await expectRows(page, { [name]: "deleted" });
}

async function reloadInPlace(page) {
  const before = await combatants(page).allTextContents();
  await reload(page);
  await expect(combatants(page)).toHaveText(before);
}

async function undoAreaHit(page, hit, after) {
  const before = await combatants(page).allTextContents();
  await hit();
  await expectRows(page, after);
  // Undo has to come from storage, and not from what this page remembers.
  await reloadInPlace(page);
  await tap(page, "Undo");
  await expect(combatants(page)).toHaveText(before);
}

// The evenings in gm.spec.js pair each game with the other layout.
test.slow();

test("a Death Clock fight, on a phone", async ({ page }) => {
  await openEncounter(page, "Death Clock", PARTY, 6);
  await expect(combatants(page)).toHaveCount(10);

  await turns(page, "Ada");
  await expectRound(page, 1);
  await select(page, "Bandit 1");
  await onPad(page, 10, "Slashing", "Full");
  await expectRows(page, { "Bandit 1": "Down" });
  await turns(page, "Tam", "Odo", "Wren", "Bandit 2");
  await select(page, "Tam");
  await onPad(page, 14, "Piercing", "Full");
  await expectRows(page, { Tam: "6 of 6 ticks Wounded" });
  await turns(page, ...bandits(3, 4, 5, 6), "Ada");

  await expectRound(page, 2);
  const fireball = async () => {
    await select(page, "Tam", "Odo", ...bandits(2, 3));
    await onPad(page, 4, "Fire");
    await expect(preview(page, "Tam")).toContainText("−8: 2 ticks, 4 left");
    await expect(preview(page, "Odo")).toContainText("−8: 6 HP left");
    await tap(pad(page), "Full");
  };
  await undoAreaHit(page, fireball, { Tam: "4 of 6", Odo: 6, "Bandit 2": 6, "Bandit 3": 6 });
  await expect(next(page, "Tam")).toContainText("1 tick");
  await turns(page, "Tam");
  await expectRows(page, { Tam: "5 of 6 ticks" });
  await deleteMidFight(page, "Odo");
  await turns(page, "Wren");
  await select(page, ...bandits(2, 3, 4));
  await onPad(page, 12, "Fire", "Full");
  await turns(page, ...bandits(5, 6));
  await select(page, "Ada");
  await onPad(page, 9, "Slashing", "Half");
  await turns(page, "Ada");

  await expectRound(page, 3);
  await tap(page, "Ada stabilizes Tam");
  await realDice(page, 7);
  await turns(page, "Tam", "Wren", ...bandits(5, 6));
  await tap(page, "Encounter menu", "End battle", "Done");
  await expectRows(page, { Ada: 12, Tam: "5 of 6 ticks Stabilized", Wren: 14 });
  await expect(combatants(page).filter({ hasText: "Down" })).toHaveCount(4);
  await expect(combatants(page).filter({ hasText: "acting" })).toHaveCount(0);

  await toList(page);
  await listed(page, "Ada").click();
  await expectHp(page, 12);
});

test("an Unbound Tales fight, on a desktop", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openEncounter(page, "Unbound Tales", PARTY, 6);
  await tap(page, "Roll initiative");
  await realDice(page, 4, 9);

  await turns(page, "Bandit 1");
  await expectRound(page, 1);
  await select(page, "Tam");
  await onPad(page, 53, "Slashing", "2 dice");
  await expectRows(page, { Tam: "0 / 40 7 hit points" });
  await turns(page, "Ada");
  await select(page, "Bandit 6");
  await onPad(page, 15, "Blunt", "Take");
  await turns(page, "Bandit 2");
  await expect(next(page, "Tam")).toContainText("Capacity save 28%");
  await turns(page, "Tam");
  await reloadInPlace(page);
  await expect(due(page)).toContainText("Tam: Capacity save");
  await realDice(page, 9, 7);
  await turns(page, "Bandit 3", "Odo", "Bandit 4", "Wren", "Bandit 5", "Bandit 1");

  await expectRound(page, 2);
  const blast = async () => {
    await select(page, "Ada", "Odo", ...bandits(2, 3));
    await onPad(page, 12, "Heat");
    await expect(preview(page, "Ada")).toContainText(/−11.*−10.*−9/);
    await tap(pad(page), "3 dice");
  };
  await undoAreaHit(page, blast, { Ada: 31, Odo: 31, "Bandit 2": 3, "Bandit 3": 3 });
  await turns(page, "Ada");
  await select(page, ...bandits(4, 5));
  await onPad(page, 20, "Blunt", "Take");
  await deleteMidFight(page, "Odo");
  await turns(page, "Bandit 2", "Tam");
  await realDice(page, 1, 2);
  await expectRows(page, { Tam: "Prone.*Incapacitated" });
  await turns(page, "Bandit 3", "Wren", "Bandit 1");

  await expectRound(page, 3);
  await turns(page, "Ada");
  await select(page, "Tam");
  await digits(page, 5);
  await tap(pad(page), "Heal", /^Heal.+/);
  await turns(page, "Bandit 2", "Tam", "Bandit 3", "Wren");
  await callSaves(page);
  await expect(due(page)).toContainText("Tam: Survival save");
  // A dwarf has favour on this save.
  await realDice(page, 1, 4, 4);
  await expect(due(page)).toBeHidden();
  await tap(page, "Done");
  await expectRows(page, { Ada: 40, Tam: "5 / 40 7 hit points", Wren: 40 });
  await expect(combatants(page).filter({ hasText: "Down" })).toHaveCount(3);

  await toList(page);
  await listed(page, "Tam").click();
  await expectStamina(page, 5, 7);
});
