// What was entered and not yet used is kept, or its loss is stated and can be undone.

import { expect, test } from "./support/fixtures.js";
import { listed, sheetOf, storedDocuments } from "./support/library.js";
import {
  alertSaying,
  button,
  dialog,
  editSheet,
  field,
  fill,
  go,
  goToEntries,
  goToLog,
  log,
  readyMade,
  region,
  tap,
} from "./support/sheet.js";

const profile = async (page) => sheetOf((await storedDocuments(page))[0]).profile;

test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

for (const [way, leave] of Object.entries({
  "a tap outside": (page) => page.mouse.click(5, 5),
  Back: (page) => page.goBack(),
})) {
  test(`a new feature's text outlasts ${way}`, async ({ page }) => {
    await go(page, "Character");
    await tap(page, /^Class feature/i);
    await fill(page, { Text: "Hold the line." });
    await leave(page);
    await expect(alertSaying(page, "What you entered is kept")).toBeVisible();
    await tap(page, "Dismiss", /^Class feature/i);
    await expect(field(page, "Text")).toHaveValue("Hold the line.");
  });
}

test("an Undo that is refused leaves the text that is being typed", async ({ page }) => {
  await editSheet(page);
  await fill(page, { Level: "two" });
  await tap(page, "Undo");
  await expect(alertSaying(page, /nothing to undo/i)).toBeVisible();
  await expect(field(page, "Level")).toHaveValue("two");
});

test("a spell that is switched off and on again is whole", async ({ page }) => {
  const before = await profile(page);
  await go(page, "Character");
  await tap(page, "Second wind");
  for (const [name, values] of [
    ["Can be used from Play", [false, true]],
    ["Effect", ["None", "Temporary stamina"]],
  ]) {
    for (const value of values) await fill(page, { [name]: value });
    expect(await profile(page)).toEqual(before);
  }
  await fill(page, { Effect: "None" });
  await tap(page, "Done");
  await goToLog(page);
  await expect(log(page)).toContainText(/Cleared, until this is undone: .*1d6 \+ Body/);
});

test("the Victory switch outlasts a change of tab or of screen, and not its battle", async ({
  page,
}) => {
  await tap(page, "Start turn", "More steps");
  await fill(page, { Victory: true });
  await tap(page, "Close");
  await go(page, "Gear");
  await go(page, "Characters");
  await listed(page, "Brannoc").click();
  await tap(page, "More steps");
  await expect(field(page, "Victory")).toBeChecked();
  await tap(page, "End battle", "Start turn", "More steps");
  await expect(field(page, "Victory")).not.toBeChecked();
});

test("an entry that is left empty leaves nothing, and one with only a title is printed", async ({
  page,
}) => {
  await goToEntries(page);
  await tap(page, "Write an entry", "Done");
  await expect(dialog(page)).toBeHidden();
  await tap(page, "Write an entry");
  await fill(page, { Title: "Oops" });
  await fill(page, { Title: "" });
  await tap(page, "Close");
  expect((await profile(page)).journal).toHaveLength(1);
  await expect(button(page, "Undo"), "there is no step either").toBeVisible();

  await tap(page, "Write an entry");
  await fill(page, { Title: "The inn burned", Date: "" });
  await tap(page, "Done");
  await go(page, "Character");
  await go(page, "Print");
  await expect(region(page, "Print")).toContainText("The inn burned");
  await expect(page).toHaveTitle("Brannoc · Mettle");
});

test("a counter that is added and left blank is taken away, and one that was named stays", async ({
  page,
}) => {
  const names = async () => (await profile(page)).counters.map(({ name }) => name);
  const before = await names();
  await go(page, "Character");
  await tap(page, "Add a counter", "Close");
  expect(await names()).toEqual(before);
  await tap(page, "Add a counter");
  await fill(page, { Name: "Luck" });
  await tap(page, "Close");
  expect(await names()).toEqual([...before, "Luck"]);
});

test("a roll that was typed outlasts a tap outside", async ({ page }) => {
  await tap(page, "Roll the amount");
  await fill(page, { Roll: "2d6 slashing" });
  await page.mouse.click(5, 5);
  await tap(page, "Dismiss", "Roll the amount");
  await expect(field(page, "Roll")).toHaveValue("2d6 slashing");
});
