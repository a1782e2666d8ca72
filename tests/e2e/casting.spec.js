// Spells that can miss, on a sheet and in an encounter.

import {
  expectRows,
  openEncounter,
  seatFoes,
  select,
  targets,
  useOn,
} from "./support/encounter.js";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  alertSaying,
  due,
  figure,
  fill,
  go,
  lastStep,
  loadDice,
  readyMade,
  realDice,
  tap,
} from "./support/sheet.js";

test("a new caster casts an example spell, and reads out both amounts", async ({ page }) => {
  await openApp(page, "./#/new");
  await tap(page, "Begin", "Next: class", "Sorcerer");
  await go(page, "Spells");
  await tap(page, "Add Frost burst", "Next: gear", "Finish");
  await loadDice(page, 4);
  await tap(page, "Start turn", "Roll Frost burst");
  await expect(lastStep(page)).toContainText(
    /\d+ against Body\. Hit: 8 Cold, 2 dice\. Miss: 4 Cold, 2 dice/,
  );
  await expect(figure(page, "Frost burst")).toContainText(/2d6.*Cold.*No Æther left/);
});

test("a spell that is given a second effect rolls both", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await go(page, "Character");
  await tap(page, "Thorn lash");
  await fill(page, { "Second effect": "A condition", Condition: "Bound" });
  await tap(page, "Done");
  await go(page, "Play");
  await tap(page, "Thorn lash");
  await realDice(page, 2);
  await realDice(page, 3, 4);
  await expect(lastStep(page)).toContainText("7 Piercing; Bound");
});

test("one roll hits one foe and deals half to another, and one Undo takes it back", async ({
  page,
}) => {
  await openEncounter(page, "Unbound Tales", ["Ada"]);
  await seatFoes(page, "Ember mage", "Mire goblin", "Road robber", "Grey wolf");
  await select(page, "Ember mage");
  await tap(page, "Stats", "Furnace blast");
  await fill(targets(page), { "Real dice": true });
  await expect(figure(targets(page), "Mire goblin")).toContainText("72% to hit");
  await tap(targets(page), "Mire goblin", "Road robber", "Ada", "Grey wolf");
  await expect(alertSaying(page, "It reaches 3 targets at most.")).toBeVisible();
  await tap(targets(page), "Ada", "Use on 2 targets");
  await expect(due(page)).toContainText("At Mire goblin, Road robber.");
  await realDice(page, 4, 4);
  await realDice(page, 3, 3, 3);
  await expectRows(page, { "Mire goblin": 10, "Road robber": 15 });
  await tap(page, "Undo Ember mage uses Furnace blast");
  await expectRows(page, { "Mire goblin": 14, "Road robber": 24 });
});

test("a spell that rolls under its target's defence does nothing", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada"]);
  await seatFoes(page, "Ember mage", "Road robber");
  await select(page, "Ember mage");
  await loadDice(page, 2);
  await useOn(page, "Brand", "Road robber");
  await expect(lastStep(page)).toContainText("8 against Agility 11, a miss");
  await expectRows(page, { "Road robber": 24 });
});
