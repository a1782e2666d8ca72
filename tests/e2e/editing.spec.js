// Editing a sheet: saved as typed, and bad input changes nothing.

import { expect, openApp, test } from "./support/fixtures.js";
import { wipeDevice } from "./support/library.js";
import {
  alertSaying,
  button,
  createFromNumbers,
  dialog,
  editSheet,
  expectHp,
  expectStamina,
  field,
  fill,
  go,
  goToEntries,
  HEAL,
  lastStep,
  newCharacter,
  onPad,
  readyMade,
  region,
  reload,
  setByHand,
  tap,
  vitals,
} from "./support/sheet.js";

async function openHealth(page) {
  await newCharacter(page, "Unbound Tales");
  await editSheet(page);

  await field(page, "Maximum stamina").click();
}

test("a maximum is saved without leaving its field", async ({ page }) => {
  await openHealth(page);
  await page.keyboard.type("55");
  await reload(page);
  await go(page, "Play");
  await expect(button(page, "40 / 55 stamina")).toBeVisible();
});

test("only the finished maximum caps the current value: D19", async ({ page }) => {
  await openHealth(page);
  await page.keyboard.press("Backspace");
  await expect(field(page, "Maximum stamina")).toHaveValue("");
  await page.keyboard.type("35");
  await go(page, "Play");
  await expect(button(page, "35 / 35 stamina")).toBeVisible();
  await tap(page, "Undo");
  await expect(button(page, "40 / 40 stamina"), "the visit is one step").toBeVisible();
});

test("a negative attribute and healing need no minus key", async ({ page }) => {
  await newCharacter(page, "Unbound Tales");
  await onPad(page, 12, "Take");
  await onPad(page, 5, HEAL, /^Heal ./);
  await expectStamina(page, 33, 0);
  await editSheet(page);
  await button(page, "Lower Charisma").click();
  await go(page, "Skills");
  await expect(button(page, "Charisma −1")).toBeVisible();
});

test("a name stays text on every screen, in print, and by file and link", async ({ page }) => {
  const name = 'Ælin "Grük" <img src=x onerror=alert(1)> 🐉';
  const expectName = async () => {
    await expect(page.getByText(name).first()).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  };
  await newCharacter(page, "Death Clock", { Name: name });
  for (const tab of ["Skills", "Gear", "Journal", "Play", "Character"]) {
    await go(page, tab);
    await expectName();
  }
  await expect(page).toHaveTitle(`${name} · Mettle`);
  await tap(page, "Edit Identity");
  await expect(field(page, "Name")).toHaveValue(name);
  const download = page.waitForEvent("download");
  await tap(page, "Export a file");
  const file = await (await download).path();
  await tap(page, "Share a link");
  const link = await field(page, "Link").inputValue();
  await tap(page, "Close");
  await go(page, "Print");
  await page.emulateMedia({ media: "print" });
  await expectName();
  await page.emulateMedia({ media: "screen" });

  await openApp(page, "./#/");
  await expect(region(page, "Characters and encounters")).toContainText(name);
  await tap(page, "New encounter", "Death Clock");
  await expect(region(page, "Combatants")).toBeVisible();
  await tap(page, "Add to the party", /Ælin/, "Done");
  await expect(region(page, "Combatants")).toContainText(name);
  await expectName();

  for (const address of ["./#/import", link]) {
    await wipeDevice(page, address);
    if (address !== link) await page.getByLabel("Choose a file").setInputFiles(file);
    await expectName();
    await tap(page, "Import");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
});

test("bad input gets a message beside its field and changes nothing", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await editSheet(page);
  for (const [name, text, message] of [
    ["Body", "2.5", /whole number/],
    ["Level", "0", /under 1/],
    ["Speed", "10000", /over 9,?999/],
    ["Damage Reduction", "", /Enter a number/],
    ["Name", "x".repeat(201), /200/],
    ["Notes", "x".repeat(20_001), /20,?000/],
  ]) {
    if (name === "Notes") await goToEntries(page);
    await fill(page, { [name]: text });
    await expect(field(page, name)).toHaveAccessibleDescription(message);
    await expect(field(page, name)).toHaveAttribute("aria-invalid", "true");
  }
  await go(page, "Gear");
  await tap(page, "Warhammer");
  await fill(page, { Damage: "2d0" });
  await expect(field(page, "Damage")).toHaveAccessibleDescription(/sides/);
  await reload(page);
  await expect(button(page, /^Warhammer 2d8/)).toBeVisible();
  await expect(button(page, "Undo"), "no step was taken").toBeVisible();
});

test("a new character waits until its form is right", async ({ page }) => {
  await openApp(page, "./#/new");
  await createFromNumbers(page, { "Maximum stamina": "lots" });
  await expect(alertSaying(page, "Maximum stamina")).toBeVisible();
  await fill(page, { "Maximum stamina": 100 });
  await expect(field(page, "Maximum stamina")).toHaveAccessibleDescription(/15 to 90/);
  await tap(page, "Create");
  await expectStamina(page, 100, 0);
});

test("an edit shows the figures that it changes, before and after: D19", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await editSheet(page);
  await fill(page, { Level: 3 });
  await expect(field(page, "Level")).toHaveAccessibleDescription(/Body defence 15 → 16/);
  await fill(page, { Body: 4 });
  await expect(field(page, "Body")).toHaveAccessibleDescription(/Capacity save 85% → 90%/);

  await readyMade(page, "Ysolde");
  await editSheet(page);
  await fill(page, { CON: 8 });
  await expect(field(page, "CON")).toHaveAccessibleDescription(/Clock size 6.* → 4/);
  await expect(field(page, "CON")).toHaveAccessibleDescription(/HP 14 \/ 14 → 8 \/ 8/);
  await fill(page, { STR: 12, CON: 16 });
  await go(page, "Play");
  await expectHp(page, 8);
});

test("any tracked number or status can be set by hand", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await setByHand(page, { Stamina: 0, "Hit points": 4, Status: "Incapacitated" });
  await expectStamina(page, 0, 4);
  await expect(vitals(page)).toContainText("Incapacitated");
  await expect(lastStep(page)).toContainText("Up → Incapacitated");
});

test("counters, features and notes are kept", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await editSheet(page);
  await tap(page, "Add a counter");
  await fill(page, { Name: "Rage", Value: 2, Maximum: 4 });
  await tap(page, "Done", "Add a spell or feature", "New feature");
  await fill(page, { Name: "Stone sense", Text: "Knows the way underground." });
  await tap(page, "Done", "Forge-born", "Remove");
  await expect(dialog(page)).toBeHidden();
  await goToEntries(page);
  await fill(page, { Notes: "Paid the ferryman.\nOwes Odo." });
  await reload(page);
  await expect(field(page, "Notes")).toHaveValue("Paid the ferryman.\nOwes Odo.");
  await go(page, "Character");
  await expect(button(page, "Stone sense Knows the way underground.")).toBeVisible();
  await expect(button(page, /^Forge-born/)).toBeHidden();
  await tap(page, "Lower Rage Value");
  await go(page, "Play");
  await expect(button(page, "Rage 1 of 4")).toBeVisible();
});
