// The window that is put on the television.

import { expect, test } from "./support/fixtures.js";
import { anotherTab, toList } from "./support/library.js";
import { region, tap } from "./support/sheet.js";
import { openEncounter, turns } from "./support/encounter.js";

test("nothing in it leads to the GM's screen, and it follows a deletion", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam"], 1);
  await turns(page, "Ada");
  await tap(page, "Encounter menu");
  const [television] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: /^Players' view/ }).click(),
  ]);
  await expect(television.getByText("Ada's turn")).toBeVisible();
  const controls = television.locator("a, button");
  await expect(controls).toHaveCount(0);
  expect(await television.evaluate(() => history.length)).toBe(1);

  const list = await anotherTab(page);
  await toList(list);
  await tap(list, "Manage Ada", "Delete");
  await expect(region(television, "Order")).not.toContainText("Ada");
  await expect(television.getByText("Ada's turn")).toBeHidden();

  await tap(list, "Manage New encounter", "Delete");
  await expect(television.getByText("No encounter is running")).toBeVisible();
  await expect(controls).toHaveCount(0);
});
