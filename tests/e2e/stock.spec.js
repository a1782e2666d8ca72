// C4: buying several, leaving some at camp, and giving.

import { expect, test } from "./support/fixtures.js";
import { listed, storeParty, toList } from "./support/library.js";
import { alertSaying, button, dialog, field, figure, fill, go, tap } from "./support/sheet.js";

test.beforeEach(async ({ page }) => {
  await storeParty(page, "Unbound Tales", {
    Ada: (sheet) => (sheet.profile.purse[0].amount = 100),
    Tam: (sheet) => (sheet.profile.items = []),
  });
  await listed(page, "Ada").click();
  await go(page, "Gear");
});

test("five are bought in one step, from the shop or from their own row", async ({ page }) => {
  await tap(page, "Add an item");
  await fill(page, { "How many": 5 });
  await tap(page, "Buy Rations, a week's");
  await expect(button(page, /^80 sp/)).toBeVisible();
  await expect(field(page, "Rations, a week's Quantity")).toHaveValue("5");
  await tap(page, "Undo");
  await expect(button(page, /^100 sp/)).toBeVisible();

  await tap(page, "Rations");
  await fill(page, { "Left at camp": 2 });
  await tap(page, "Buy several");
  await fill(page, { "How many": 3 });
  await tap(page, "Buy 3");
  await expect(figure(page, "Rations")).toContainText("2 at camp");
  await expect(field(page, "Rations Quantity")).toHaveValue("6");
  await expect(button(page, /^88 sp/)).toBeVisible();
});

test("part of a stack is given to another character, and too many are refused", async ({
  page,
}) => {
  await tap(page, "Rations", "Give");
  await fill(page, { "How many": 6 });
  await tap(page, "Tam");
  await expect(dialog(page)).toContainText("Only 5 Rations left.");
  await fill(page, { "How many": 2 });
  await tap(page, "Tam");
  await expect(alertSaying(page, "Gave Rations × 2 to Tam.")).toBeVisible();
  await expect(field(page, "Rations Quantity")).toHaveValue("3");
  await toList(page);
  await listed(page, "Tam").click();
  await go(page, "Gear");
  await expect(field(page, "Rations Quantity")).toHaveValue("2");
});

test("a weapon that is left at camp is printed with the gear", async ({ page }) => {
  await tap(page, "Warhammer");
  await fill(page, { "Left at camp": true });
  await tap(page, "Done");
  await go(page, "Character");
  await go(page, "Print");
  await expect(page.locator(".line", { hasText: "Warhammer" })).toContainText("At camp");
});
