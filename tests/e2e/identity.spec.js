// Rules and dialogs go by what a thing is, and not by its name or its place in a list.

import { expect, test } from "./support/fixtures.js";
import { anotherTab, missStorageEvents, written } from "./support/library.js";
import {
  addCondition,
  alertSaying,
  button,
  dialog,
  die,
  figure,
  fill,
  go,
  readyMade,
  starting,
  tap,
} from "./support/sheet.js";
import { select, openEncounter } from "./support/encounter.js";

for (const [hero, skill, renamed] of [
  ["Ysolde", "Sneaking", "Schleichen"],
  ["Brannoc", "Stealth", "Hiding"],
]) {
  test(`${skill} is hindered by armour when it is called ${renamed}`, async ({ page }) => {
    await readyMade(page, hero);
    await go(page, "Skills");
    const row = async (name) =>
      (await figure(page, name).textContent()) + (await die(page, name).textContent());
    const before = await row(skill);

    await tap(page, "Edit Skills");
    await tap(page, skill);
    await fill(page, { Name: renamed });
    await tap(page, "Done", "Done editing Skills");
    expect(await row(renamed)).toBe(before.replace(skill, renamed));
  });
}

test("the player's own skill can be marked as hindered", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await go(page, "Skills");
  await tap(page, "Edit Skills");
  await tap(page, "Add a skill");
  await fill(page, { Name: "Tumbling", "Hindered by armour": "By AR" });
  await tap(page, "Done", "Done editing Skills");
  await expect(figure(page, "Tumbling")).toContainText("Threshold 5");
});

/** Opens Prone's dialog, and then in another tab removes Prone and adds Paralyzed. */
async function replaceProneBehindItsDialog(page) {
  await readyMade(page, "Ysolde");
  await addCondition(page, "Prone");
  await tap(page, "Prone");
  const other = await anotherTab(page);
  await tap(other, "Prone", "Remove");
  await addCondition(other, "Paralyzed");
}

test("a condition's dialog says that another tab has removed it", async ({ page }) => {
  await replaceProneBehindItsDialog(page);

  await expect(alertSaying(page, "Prone is no longer on the sheet.")).toBeVisible();
  await expect(button(dialog(page), starting("Remove"))).toHaveCount(0);
  await tap(page, "Done");
  await expect(button(page, "Paralyzed")).toBeVisible();
});

test("in a tab that has missed the change, Remove ends nothing else", async ({ page }) => {
  await missStorageEvents(page);
  await replaceProneBehindItsDialog(page);
  await written(page, "Paralyzed");

  await tap(page, "Remove");
  await expect(alertSaying(page, "Prone is no longer on the sheet.")).toBeVisible();
  await tap(page, "Done");
  await expect(button(page, "Paralyzed")).toBeVisible();
});

test("an entry's dialog says that it was removed, and its refused text does not hold it open", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  await go(page, "Gear");
  await tap(page, "Warhammer");
  await fill(page, { Damage: "2d" });
  const other = await anotherTab(page);
  await tap(other, "Warhammer", "Remove");

  await expect(alertSaying(page, "Warhammer is no longer on the sheet.")).toBeVisible();
  await tap(page, "Done");
  await expect(dialog(page)).toBeHidden();
});

test("a seat's dialog says that another tab has removed it", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 2);
  await select(page, "Bandit 2");
  await tap(page, "Actions");
  const other = await anotherTab(page);
  await select(other, "Bandit 2");
  await tap(other, "Actions", "Remove from the encounter");

  await expect(alertSaying(page, "Bandit 2 is no longer in the encounter.")).toBeVisible();
});
