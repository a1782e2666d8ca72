// A character's whole life on a phone, from nothing, with a reload at each stage.

import { expect, openApp, test } from "./support/fixtures.js";
import { storedDocuments } from "./support/library.js";
import {
  alertSaying,
  button,
  card,
  dialog,
  expectClock,
  expectHp,
  expectStamina,
  field,
  fill,
  go,
  goToEntries,
  lastStep,
  loadDice,
  log,
  onPad,
  readyMade,
  realDice,
  region,
  reload,
  starting,
  tap,
} from "./support/sheet.js";
import { expectRows, select, openEncounter } from "./support/encounter.js";

const sums = (page) => region(page, "Sums");
const coins = (page, words) => button(card(page, "Purse"), starting(words));

async function begin(page, game, name) {
  await openApp(page, "./#/new");
  await button(page, game).click();
  await fill(page, { Name: name });
  await tap(page, "Begin");
}

async function writeAndFind(page, { Title, Text }, logged) {
  await goToEntries(page);
  await tap(page, "Write an entry");
  await expect(field(page, "Date")).toHaveValue(/\d{4}/);
  await fill(page, { Title, Text });
  await tap(page, "Done");
  await reload(page);
  await expect(card(page, "Entries")).toContainText(Text);
  await go(page, "Log");
  await fill(page, { "Search the journal": "salve" });
  await expect(card(page, "Entries")).toContainText(Title);
  await expect(log(page)).toContainText(logged);
}

test("an Unbound Tales sorcerer, from nothing to an upgrade", async ({ page }) => {
  await test.step("creation", async () => {
    await begin(page, "Unbound Tales", "Ilse");
    await tap(page, "Gnome", "Elf");
    await expect(page.getByText(/^Provisional.*stamina/)).toHaveCount(1);
    await fill(page, { "Ancestry's stamina": 10 });
    await tap(page, "Next: class", "Sorcerer");
    await fill(page, { "Second trained defence": "Agility" });
    await reload(page);
    await expect(button(page, starting("Sorcerer"))).toHaveAttribute("aria-pressed", "true");
    await tap(page, "Next: attributes");
    await fill(page, { Foresight: 4, Body: 1 });
    await expect(sums(page)).toContainText("Outside −1 to +3: Foresight.");
    await fill(page, { Foresight: 3, Agility: 2 });
    await expect(sums(page)).toContainText("10 Elf + 25 Sorcerer + 5 × Body 1");
    await page.goBack();
    await expect(field(page, "Second trained defence")).toHaveValue("Agility");
    await go(page, "Skills");
    await tap(page, "Raise Spellcasting", "Next: spells", "Next: gear");
  });

  await test.step("shopping", async () => {
    await tap(page, "Add armour", "Buy Laminar");
    await expect(alertSaying(page, "Only 100 sp left.")).toBeVisible();
    await tap(page, "Buy Hide", "Hide", "Remove", "Add armour", "Buy Heavy Robes");
    await tap(page, "Add an item", "Healing salve");
    await fill(page, { Price: 12 });
    await tap(page, "Buy", "Healing salve", "Buy one more");
    await reload(page);
    await expect(coins(page, "36 sp")).toBeVisible();
    await tap(page, "Finish");
    await expectStamina(page, 40, 0);
    await go(page, "Character");
    await tap(page, "Add a spell or feature", "New spell");
    await fill(page, { Name: "Fire bolt", Damage: "2d8 + foresight heat" });
    await tap(page, "Done");
    await reload(page);
  });

  await test.step("a fight with a spell and a salve", async () => {
    await go(page, "Play");
    await tap(page, "Start turn");
    await loadDice(page, 4);
    await tap(page, "Roll Fire bolt");
    await expect(lastStep(page)).toContainText("11 Heat");
    await expect(button(page, "Æther 0 of 1")).toBeVisible();
    await tap(page, "Undo Used Fire bolt");
    await expect(button(page, "Æther 1 of 1")).toBeVisible();
    await onPad(page, 20, "Take");
    await tap(page, "Healing salve", "Me");
    await reload(page);
    await realDice(page, 3, 5);
    await expectStamina(page, 30, 0);
    await expect(button(page, starting("Healing salve × 1"))).toBeVisible();
    await tap(page, "More steps");
    await fill(page, { Victory: true });
    await tap(page, "End battle");
    await reload(page);
    await expect(lastStep(page)).toContainText("Victories 0 → 1");
  });

  await test.step("a rest", async () => {
    await tap(page, "Rest", "Long Rest", "All stamina");
    await reload(page);
    await expectStamina(page, 40, 0);
    await expect(lastStep(page)).toContainText("Milestones 0 → 1");
  });

  await test.step("a journal entry", () =>
    writeAndFind(
      page,
      { Title: "The bridge", Text: "One salve <b>left</b>." },
      "Used Healing salve",
    ));

  await test.step("growth", async () => {
    await go(page, "Character");
    await tap(page, "Attributes");
    await expect(button(page, starting("Buy the upgrade"))).toContainText("4 Milestones more");
    await tap(page, "Close");
    await fill(page, { Milestones: 5 });
    await tap(page, "Attributes", "Body", "Charisma");
    await expect(button(page, starting("Buy the upgrade"))).toContainText("stamina 40 → 45");
    await tap(page, "Buy the upgrade");
    await reload(page);
    await expect(button(page, /Attributes Bought/)).toBeVisible();
    await go(page, "Play");
    await expect(button(page, /^40 \/ 45 stamina/)).toBeVisible();
  });
});

test("a Death Clock witch, from nothing to experience", async ({ page }) => {
  await test.step("creation", async () => {
    await begin(page, "Death Clock", "Mara");
    await fill(page, { Ancestry: "Human", Profession: "Witch", Background: "From the fens." });
    await tap(page, "Next: attributes");
    await loadDice(page, 4);
    await tap(page, "Roll all six");
    await reload(page);
    await expect(field(page, "WIL")).toHaveValue("12");
    await fill(page, { CON: 14 });
    await expect(sums(page)).toContainText(/14\s*HP.*6\s*ticks/);
    await tap(page, "Next: skills");
    await fill(page, { "Spellcasting Level": 13 });
    await tap(page, "Next: spells", "Next: gear");
  });

  await test.step("shopping", async () => {
    await tap(page, "100 coins");
    await fill(page, { Amount: "1,100", Reason: "Inheritance" });
    await tap(page, "Gain", "Add an item", "Healing salve");
    await fill(page, { Price: 50 });
    await tap(page, "Buy", "Raise Healing salve");
    await reload(page);
    await expect(coins(page, "1100 coins")).toBeVisible();
    await expect(sums(page)).toContainText(/0\.5\s*Encumbrance/);
    await tap(page, "Finish");
    await go(page, "Character");
    await tap(page, "Add an ability", "New spell");
    await fill(page, { Name: "Hex", Effect: "A condition", Condition: "Blinded" });
    await tap(page, "Done");
    await reload(page);
  });

  await test.step("a fight with a spell and a salve", async () => {
    await go(page, "Play");
    await loadDice(page, 4);
    await tap(page, "Start turn", "Roll Hex");
    await expect(lastStep(page)).toContainText("Blinded");
    await expect(button(page, "WP 10 / 12")).toBeVisible();
    await onPad(page, 14, "Full");
    await expectClock(page, 6);
    await tap(page, "Healing salve", "Me");
    await reload(page);
    await tap(page, "It is my action");
    await realDice(page, 5);
    await expectHp(page, 5);
  });

  await test.step("a rest", async () => {
    await tap(page, "More steps", "End battle", "Rest", "All of each", "Rest");
    await reload(page);
    await expectHp(page, 14);
  });

  await test.step("a journal entry", () =>
    writeAndFind(page, { Title: "The fens", Text: "Saved by a salve." }, "Used Healing salve"));

  await test.step("growth", async () => {
    await go(page, "Character");
    await fill(page, { "Experience Value": "+3" });
    await tap(page, "Edit Attributes");
    await fill(page, { CON: 16 });
    await reload(page);
    await go(page, "Play");
    await expect(button(page, "Experience 3")).toBeVisible();
    await expect(button(page, /^14 \/ 16 HP/)).toBeVisible();
  });
});

test("creation can be skipped at once, undone, and taken up again from Home", async ({ page }) => {
  await begin(page, "Unbound Tales", "Odo");
  await tap(page, "Dwarf", "Skip to the sheet");
  await expectStamina(page, 40, 0);
  await tap(page, "Undo");
  await go(page, "Characters");
  await page.getByRole("link", { name: /Odo.*Being made/ }).click();
  await expect(button(page, starting("Dwarf"))).toHaveAttribute("aria-pressed", "true");
});

test("bad input is answered beside its field, and changes nothing", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Gear");
  const contents = async () => (await storedDocuments(page)).map(({ content }) => content);
  const before = await contents();
  for (const [entry, name, text, message] of [
    ["Anvil", "Load", "1/3", /two decimals/],
    ["Anvil", "Price", "1.5", /whole number/],
    ["Javelin", "Damage", "2d6 + Dexterty", /“Dexterty” is not an attribute or a skill/],
    ["14 sp", "Amount", "ten", /whole number/],
  ]) {
    await tap(page, entry);
    await fill(page, { [name]: text });
    await expect(field(dialog(page), name)).toHaveAccessibleDescription(message);
    await tap(page, "Close", "Close");
  }
  await tap(page, "14 sp");
  await fill(page, { Amount: 15 });
  await tap(page, "Spend");
  await expect(alertSaying(page, "Only 14 sp left.")).toBeVisible();
  expect(await contents()).toEqual(before);
});

test("in an encounter a spell lands on its target, and a win earns a Victory", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ysolde"], 1);
  await select(page, "Ysolde");
  await tap(page, "Stats", "Thorn lash");
  await fill(page, { "Real dice": true });
  await tap(region(page, "Targets"), "Bandit");
  await realDice(page, 1);
  await realDice(page, 2, 4);
  await expectRows(page, { Bandit: 4 });

  await openEncounter(page, "Unbound Tales", ["Brannoc"]);
  await select(page, "Brannoc");
  await onPad(page, 5, "Take");
  await tap(page, "Next", "Encounter menu", "End battle", "Award");
  await expect(page.getByRole("status").getByText("Victories 0 → 1")).toBeAttached();
});

test("paper holds the campaign, and a blank sheet holds no figure", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Character");
  await go(page, "Print");
  const paper = page.locator(".paper");
  for (const words of [
    "1 Grit · 1d6 + Body + Victories temp",
    "heals 2d8+2",
    "1 at camp",
    "☑ Skill Training",
    "Milestones6",
    "Common, Dwarvish",
    "the ferryman would take no silver",
  ]) {
    await expect(paper).toContainText(words);
  }
  for (const [game, skill] of [
    ["Unbound Tales", "Acrobatics"],
    ["Death Clock", "Spot Hidden"],
  ]) {
    await openApp(page, "./#/new");
    await button(page, game).click();
    await go(page, "Print a blank sheet");
    await reload(page);
    await expect(paper.getByRole("heading", { name: game })).toBeVisible();
    await expect(paper).toContainText(skill);
    expect((await paper.locator(".block").allTextContents()).join()).not.toMatch(/\d/);
  }
});
