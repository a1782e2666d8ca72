// What guided creation asks, remembers and hands on to Play.

import { expect, openApp, test } from "./support/fixtures.js";
import { library, listed } from "./support/library.js";
import {
  button,
  card,
  dialog,
  field,
  fill,
  go,
  region,
  reload,
  starting,
  tap,
  vitals,
} from "./support/sheet.js";

const stage = (page) => page.locator("[aria-current=step]");

async function begin(page, game = "Unbound Tales") {
  await openApp(page);
  await go(page, "New character");
  await tap(page, game, "Begin");
}

for (const [game, ...choices] of [["Unbound Tales", "Next: class", "Sorcerer"], ["Death Clock"]]) {
  test(`a caster of ${game} takes an example, writes a spell, and has both on Play`, async ({
    page,
  }) => {
    await begin(page, game);
    await tap(page, ...choices);
    await go(page, "Spells");
    await expect(card(page, "Example spells")).toContainText("Mettle's, not the game's");
    await tap(page, "Add Mend", "Edit Mend");
    await fill(page, { Name: "Knit" });
    await tap(page, "Done", "Write your own", "Close", "Write your own");
    await fill(page, { Name: "Spark" });
    await tap(page, "Done");
    await expect(card(page, "Your spells").getByRole("listitem")).toHaveText([/Knit/, /Spark/]);
    await tap(page, "Next: gear", "Finish");
    await expect(vitals(page)).toBeVisible();
    for (const name of [/Knit/, /Spark/]) await expect(button(page, name).first()).toBeVisible();
  });

  test(`no stage or shop of ${game} lacks a figure, or says provisional twice`, async ({
    page,
  }) => {
    const expectSettled = async (scope) => {
      const words = await scope.innerText();
      expect(words).not.toMatch(/unknown|price\?/i);
      expect(words.split(/provisional/i).length - 1, words).toBeLessThanOrEqual(1);
    };
    await begin(page, game);
    if (choices.length > 0) await tap(page, "Human", "Next: class", "Mage");
    for (const name of await page.getByRole("navigation").getByRole("link").allInnerTexts()) {
      await go(page, name);
      await expectSettled(region(page, name));
    }
    for (const shop of ["Add a weapon", "Add armour", "Add an item"]) {
      await tap(page, shop);
      await expectSettled(dialog(page));
      await tap(page, "Close");
    }
  });
}

test("a half-made character is renamed, and reopens at the stage where they were left", async ({
  page,
}) => {
  await begin(page);
  await tap(page, "Next: class", "Next: attributes");
  await page.goBack();
  await page.goBack();
  await expect(stage(page)).toHaveText("Ancestry");
  await go(page, "Skills");
  await tap(page, "Rename");
  await fill(page, { Name: "Odo" });
  await tap(page, "Done");
  await go(page, "Characters");
  await reload(page);
  await listed(page, "Odo").click();
  await expect(stage(page)).toHaveText("Skills");
  await expect(page).toHaveURL(/skills$/);
  await page.goBack();
  await expect(library(page)).toBeVisible();
});

test("what is unspent is named beside Skip, and linked beside Finish", async ({ page }) => {
  await begin(page);
  await tap(page, "Next: class", "Sorcerer");
  await expect(field(page, "Second trained defence")).toBeInViewport();
  await expect(region(page, "Sums")).toContainText("1 trained defence, 6 attribute points");
  await go(page, "Gear");
  await expect(button(page, starting("Finish"))).toBeVisible();
  await go(page, "6 attribute points");
  await expect(stage(page)).toHaveText("Attributes");
});
