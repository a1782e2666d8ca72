// Who can join an encounter, and what their rows show.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  chooseFile,
  download,
  library,
  listed,
  storedDocuments,
  storeParty,
  toList,
  wipeDevice,
} from "./support/library.js";
import {
  button,
  dialog,
  due,
  expectHp,
  field,
  fill,
  go,
  onPad,
  pad,
  region,
  tap,
} from "./support/sheet.js";
import {
  addFoes,
  combatants,
  expectRows,
  newEncounter,
  seat,
  seatParty,
  select,
  openEncounter,
  turns,
} from "./support/encounter.js";

async function emptyEncounter(page, game) {
  await openApp(page);
  await newEncounter(page, game);
}

test("ten combatants fit a phone's screen, with a rescue on offer", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam", "Odo", "Wren"], 6);
  await turns(page, "Ada");
  await select(page, "Tam", "Odo");
  await onPad(page, 14, "Full");
  await expect(button(page, /^Ada stabilizes Tam/)).toBeInViewport({ ratio: 1 });
  await expect(combatants(page)).toHaveCount(10);
  for (const row of await combatants(page).all()) {
    await expect(row).toBeInViewport({ ratio: 0.9 });
    expect((await row.boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
});

test("only characters of the encounter's game are offered, each once", async ({ page }) => {
  await storeParty(page, "Unbound Tales", ["Ada"]);
  await openEncounter(page, "Death Clock", ["Tam"]);
  await tap(page, "Encounter menu", "Add to the party");
  await expect(dialog(page)).toContainText("No more saved characters of this game");
  await expect(button(dialog(page), /^(Ada|Tam)/)).toHaveCount(0);
});

test("a name-only seat keeps a place in the order, and has no pad", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await tap(page, "Encounter menu", "Add to the party");
  await fill(page, { "Player's name": "Odo" });
  await tap(page, "Add player", "Done");
  await expectRows(page, { Odo: "own sheet" });
  await turns(page, "Ada", "Odo", "Ada");
  await select(page, "Odo");
  await expect(region(page, "Selection")).toContainText("Odo");
  await expect(pad(page).or(due(page))).toHaveCount(0);
});

test("a sheet is a tap from its row, and a change in either shows in both", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await select(page, "Ada");
  await onPad(page, 3, "Full");
  await select(page, "Ada");
  await region(page, "Selection").getByRole("link", { name: "Sheet" }).click();
  await expectHp(page, 11);
  await onPad(page, 2, "Full");
  await go(page, "Back");
  await expectRows(page, { Ada: 9 });
  await toList(page);
  await expect(listed(page, "Ada")).toContainText("9 / 14");
});

test("foes stay out of the character list, and can be reused in another encounter", async ({
  page,
}) => {
  await emptyEncounter(page, "Death Clock");
  await addFoes(page, "Captain", 1, { HP: 16, Armour: "Medium armour" });
  await select(page, "Captain");
  await onPad(page, 5, "Full");
  await toList(page);
  await expect(library(page)).not.toContainText("Captain");

  await newEncounter(page, "Death Clock");
  await tap(page, "Add foes", "Captain", "Captain");
  await expect(button(dialog(page), /^Captain/)).toContainText("2 here");
  await tap(page, "Done");
  await expect(combatants(page)).toHaveText([
    /^Captain.*Armor Rating416 \/ 16/,
    /^Captain 2.*16 \/ 16/,
  ]);
  await toList(page);
  await expect(listed(page, "New encounter")).toHaveCount(2);
});

test("quick foes can be made with a resistance", async ({ page }) => {
  await emptyEncounter(page, "Death Clock");
  await tap(page, "Add foes", "New foe");
  await expect(field(page, "Immune to")).toBeVisible();
  await fill(page, { Name: "Ash hound", "How many": 2, "Immune to": "Fire" });
  await tap(page, "Add Ash hound");
  await select(page, "Ash hound 2");
  await tap(page, "Stats");
  await expect(dialog(page)).toContainText("immune to Fire");
});

for (const [game, apply, dying] of [
  ["Death Clock", "Full", /ticks Wounded/],
  ["Unbound Tales", "Take", /5 hit points/],
]) {
  test(`a foe in ${game} drops at 0, unless it has the full dying rules`, async ({ page }) => {
    await emptyEncounter(page, game);
    await addFoes(page, "Bandit", 1);
    await addFoes(page, "Chief", 1, { "Full dying rules": true });
    await select(page, "Bandit", "Chief");
    await onPad(page, 20, apply);
    await expectRows(page, { Bandit: "Down", Chief: dying });
    await turns(page, "Chief");
  });
}

test("a character that was sent by someone else shows the date of its copy", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  const [ada] = await storedDocuments(page);
  await wipeDevice(page, "./#/import");
  const documents = [{ ...ada, saved: new Date(2024, 2, 9, 12).getTime() }];
  await chooseFile(page, JSON.stringify({ version: ada.version, shared: true, documents }));
  await tap(page, "Import");
  await expectHp(page, 14);
  await toList(page);
  await newEncounter(page, "Death Clock");
  await seatParty(page, ["Ada"]);
  await expect(seat(page, "Ada")).toContainText("as it was on Mar 9, 2024");
});

test("an exported encounter carries its party, and goes on on another device", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Bystander"]);
  await openEncounter(page, "Death Clock", ["Ada", "Tam"], 2);
  await turns(page, "Ada");
  await select(page, "Tam", "Bandit 1");
  await onPad(page, 3, "Full");
  await tap(page, "Encounter menu");
  await fill(page, { Name: "The Ford" });
  const file = await download(page, "Export a file");
  expect(file.name).toMatch(/^mettle-The-Ford-.*\.json$/);

  await wipeDevice(page, "./#/import");
  await chooseFile(page, file.text);
  await tap(page, "Import");
  await expect(listed(page, "Ada")).toBeVisible();
  await expect(listed(page, "Bystander")).toHaveCount(0);
  await listed(page, "The Ford").click();
  await expectRows(page, { Ada: "acting", Tam: 11, "Bandit 1": 7, "Bandit 2": 10 });
  await turns(page, "Tam");
});
