// Two of one name can be told apart wherever one must be picked.

import { expect, test } from "./support/fixtures.js";
import { library, sheetOf, storedDocuments, storeParty } from "./support/library.js";
import { go, tap } from "./support/sheet.js";
import { combatants, newEncounter } from "./support/encounter.js";

/** Two who differ in nothing that a row shows. */
const twins = (change) =>
  Object.fromEntries(
    ["A", "B"].map((id) => [
      id,
      (sheet) => Object.assign(sheet.profile, { name: "Guard", notes: id }, change),
    ]),
  );

async function expectTwoApart(rows) {
  await expect(rows).toHaveCount(2);
  expect(new Set(await rows.allTextContents()).size).toBe(2);
}

test("in the list, as targets and in the bin", async ({ page }) => {
  await storeParty(page, "Death Clock", twins());
  await expectTwoApart(library(page).getByRole("link", { name: /^Guard/ }));
  await newEncounter(page, "Death Clock");
  await tap(page, "Add to the party");
  for (let seated = 0; seated < 2; seated++)
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Guard/ })
      .first()
      .click();
  await tap(page, "Done");
  await expectTwoApart(combatants(page));

  await go(page, "Characters");
  await tap(page, "Manage Guard (2)");
  await expect(page.getByRole("dialog", { name: "Guard (2)" })).toBeVisible();
  await tap(page, "Delete", "Manage Guard", "Delete");
  await tap(page, "Erase Guard (2)", "Erase for good");
  const left = (await storedDocuments(page)).filter(({ content }) => content.Character);
  expect(left.map((one) => sheetOf(one).profile.notes)).toEqual(["A"]);
});

test("in the bestiary", async ({ page }) => {
  await storeParty(page, "Unbound Tales", twins({ in_bestiary: true }));
  await go(page, "Bestiary");
  await expectTwoApart(page.getByRole("button", { name: /^Guard/ }));
});
