// The sheet as a whole: what is in view, and what is edited where it is shown.

import { expect, openApp, test } from "./support/fixtures.js";
import { storedDocuments } from "./support/library.js";
import {
  alertSaying,
  button,
  card,
  die,
  editSheet,
  field,
  figure,
  fill,
  go,
  goToLog,
  lastStep,
  log,
  onPad,
  pad,
  readyMade,
  region,
  reload,
  setByHand,
  tap,
  vitals,
} from "./support/sheet.js";

async function expectInView(...locators) {
  for (const locator of locators) {
    expect(await locator.count(), `${locator}`).toBeGreaterThan(0);
    for (const each of await locator.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  }
}

const heading = (page) => page.getByRole("heading", { level: 1 });

test("Play says who this is and what they can do, with no scrolling", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await expectInView(heading(page), page.getByText("Level 2 Dwarf Warrior"), pad(page));
  for (const name of [
    "14 Defence",
    "Recoveries 5 of 5",
    "Warhammer",
    "Javelin",
    "Athletics",
    "Perception",
    "Grit 3 of 3",
  ]) {
    await expectInView(figure(page, name));
  }
  await readyMade(page, "Ysolde");
  for (const name of [
    "5 Armor",
    "Longsword",
    "Short bow",
    "Evade",
    "WP",
    "SP",
    "Luck",
    "Use Ward",
  ]) {
    await expectInView(figure(page, name));
  }
});

for (const [name, skills] of [
  ["Brannoc", 27],
  ["Ysolde", 9],
]) {
  test(`at 1440 x 900 all of ${name} is in view`, async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await readyMade(page, name);
    await expect(card(page, "Skills").getByRole("listitem")).toHaveCount(skills);
    await expectInView(page.getByRole("main").getByRole("listitem"), pad(page), vitals(page));
    for (const part of ["Play", "Overview"]) {
      expect(await region(page, part).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(
        0,
      );
    }
  });
}

test("a tablet has Play beside whichever tab is open", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await readyMade(page, "Brannoc");
  for (const tab of ["Gear", "Journal", "Character", "Skills"]) {
    await go(page, tab);
    const [left, right] = [await pad(page).boundingBox(), await region(page, tab).boundingBox()];
    expect(left.x + left.width).toBeLessThanOrEqual(right.x);
  }
});

test("a skill is found, added, ranked and pinned where it is listed", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Skills");
  await fill(page, { "Find a skill": "WEAP" });
  await expect(card(page, "Skills").getByRole("listitem")).toHaveCount(3);
  await fill(page, { "Find a skill": "Brewing" });
  await tap(page, "Add a skill");
  await fill(page, { Name: "Brewing", Attribute: "Body" });
  await tap(
    page,
    "Done",
    "Edit Skills",
    "Raise Brewing Ranks",
    "Pin Brewing to Play",
    "Pin Perception to Play",
  );
  await go(page, "Play");
  await reload(page);
  await expect(button(page, "Roll Brewing +4")).toBeVisible();
  await expect(die(page, "Perception")).toBeHidden();
  await expect(lastStep(page), "editing is no result of play").toHaveText("");
});

test("a counter is changed on Play, and a quantity in its list", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(page, "Grit", "Lower Grit Value");
  await expect(button(page, "Grit 2 of 3")).toBeVisible();
  await go(page, "Gear");
  await tap(page, "Lower Rations Quantity");
  await reload(page);
  await expect(field(page, "Rations Quantity")).toHaveValue("4");
});

test("an item gives its weight only if it has one", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await go(page, "Gear");
  const item = (name) => card(page, "Items").getByRole("listitem").filter({ hasText: name });
  await expect(item("Torches")).toContainText("Encumbrance 1");
  await expect(item("Arrows")).not.toContainText("Encumbrance");
});

test("a miss, a pin, a colour and a counter are each undone after a reload", async ({ page }) => {
  const sheet = async () => (await storedDocuments(page))[0].content;
  async function undoes(...buttons) {
    const before = await sheet();
    await tap(page, ...buttons);
    expect(await sheet()).not.toEqual(before);
    await reload(page);
    await tap(page, "Undo");
    expect(await sheet()).toEqual(before);
  }
  await readyMade(page, "Brannoc");
  await undoes("Grit", "Lower Grit Value");
  await undoes("Portrait", "Violet");
  await go(page, "Skills");
  await undoes("Edit Skills", "Pin Stealth to Play");

  // A miss changes only the log.
  await go(page, "Play");
  await tap(page, "Roll Warhammer", "It missed");
  await reload(page);
  await expect(card(page, "Warhammer miss")).toBeVisible();
  await tap(page, "Undo");
  await expect(card(page, "Warhammer miss")).toBeHidden();
});

test("a card is read first, and does not close over a refused value", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Character");
  await expect(card(page, "Identity").getByRole("textbox")).toHaveCount(0);
  await tap(page, "Edit Identity");
  await fill(page, { Class: "Smith", Level: "x" });
  await tap(page, "Done editing Identity");
  await expect(alertSaying(page, "Level")).toBeVisible();
  await fill(page, { Level: 3 });
  await tap(page, "Done editing Identity");
  await expect(page.getByText("Level 3 Dwarf Smith")).toBeVisible();
});

test("the log charts health, and can be searched", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 6, "Take");
  await onPad(page, 17, "Blunt", "2 dice");
  await goToLog(page);
  await expect(log(page).getByRole("img")).toHaveAccessibleName(
    "Stamina through the battle: 40, 34, 23",
  );
  await fill(page, { "Search the journal": "brigandine" });
  await expect(log(page).getByRole("listitem")).toHaveText([/Took 11/]);
});

test("the theme follows the system until the player picks one", async ({ page }) => {
  const scheme = (value) => expect(page.locator("html")).toHaveCSS("color-scheme", value);
  await page.emulateMedia({ colorScheme: "light" });
  await openApp(page, "./#/settings");
  await scheme("light");
  await tap(page, "Dark");
  await reload(page);
  await scheme("dark");
  await tap(page, "Light");
  await page.emulateMedia({ colorScheme: "dark" });
  await scheme("light");
  await tap(page, "Automatic");
  await scheme("dark");
});

test("a field keeps its focus, caret and composition while the sheet changes around it", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  await editSheet(page);
  const name = field(page, "Name");
  await name.click();
  await page.keyboard.press("Home");
  await page.keyboard.type("Sir  ");
  const devtools = await page.context().newCDPSession(page);
  for (const text of ["に", "にほ", "にほん"]) {
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await expect(heading(page)).toContainText(text);
  }
  await devtools.send("Input.insertText", { text: "日本" });
  await page.keyboard.type("!");
  await expect(name).toBeFocused();
  await expect(name).toHaveValue("Sir  日本!Brannoc");
});

test("in forced colours, what is picked and what is left can still be told", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await readyMade(page, "Brannoc");
  await setByHand(page, { Recoveries: 4 });
  await onPad(page, 9, "Blunt");
  const style = (locator, property) =>
    locator.evaluate((element, property) => getComputedStyle(element)[property], property);
  expect(await style(button(page, "Blunt"), "outlineStyle")).toBe("solid");
  expect(await style(button(page, "Heat"), "outlineStyle")).toBe("none");
  const pips = vitals(page).locator(".pip");
  expect(await style(pips.first(), "backgroundColor")).not.toBe(
    await style(pips.last(), "backgroundColor"),
  );
});
