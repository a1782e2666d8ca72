// Two tabs share one storage, and neither may lose the other's work.

import { committed, databaseTexts, spoilDatabase } from "./support/database.js";
import { expect, test } from "./support/fixtures.js";
import {
  anotherTab,
  fillStorage,
  freeStorage,
  library,
  listed,
  missStorageEvents,
  storedTexts,
  storeParty,
  toList,
  written,
} from "./support/library.js";
import {
  alertSaying,
  editSheet,
  expectHp,
  fill,
  go,
  onPad,
  readyMade,
  reload,
  tap,
} from "./support/sheet.js";

for (const hears of [true, false]) {
  test(`a hit in one tab and a new name in another, which ${hears ? "hears" : "misses"} it`, async ({
    page,
  }) => {
    if (!hears) await missStorageEvents(page);
    await readyMade(page, "Ysolde");
    await editSheet(page);
    const later = await anotherTab(page);
    await go(later, "Play");
    await onPad(later, 5, "Full");
    await written(page, "Took 5");
    await fill(page, { Name: "Isolt" });
    await written(later, "Isolt");

    await reload(later);
    await expect(later.getByRole("heading", { name: "Isolt" })).toBeVisible();
    await expectHp(later, 9);
  });
}

test("two characters in two tabs do not disturb each other", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada", "Tam"]);
  await listed(page, "Ada").click();
  const tams = await anotherTab(page, "./#/c/Tam/play");
  await onPad(page, 3, "Fire");
  await onPad(tams, 5, "Full");
  await tap(page, "Full");
  await expectHp(page, 8);
  await expectHp(tams, 9);
  await toList(page);
  await expect(listed(page, "Tam")).toContainText("9 / 14");
});

test("Undo is refused in a tab that has not seen the newest step", async ({ page }) => {
  await missStorageEvents(page);
  await readyMade(page, "Ysolde");
  await onPad(page, 1, "Full");
  await onPad(await anotherTab(page), 5, "Full");
  await written(page, "Took 5");
  await tap(page, "Undo");
  await expect(alertSaying(page, "another tab")).toBeVisible();
  await expectHp(page, 8);
});

test("if both tabs have changed a character, both versions are kept", async ({ page }) => {
  await spoilDatabase(page);
  await readyMade(page, "Ysolde");
  const other = await anotherTab(page);
  await fillStorage(page);
  await onPad(page, 14, "Full");
  await expect(alertSaying(page, "Not saved")).toBeVisible();
  await freeStorage(other);
  await page.waitForFunction(() => !("another-site" in localStorage));
  await onPad(other, 5, "Full");
  await expect(alertSaying(page, /both were kept.*Ysolde \(other version\)/)).toBeVisible();

  await toList(page);
  await expect(listed(page, "Ysolde (other version)")).toContainText("Wounded");
  await expect(library(page).getByRole("link", { name: /9 \/ 14/ })).toBeVisible();
});

test("a character deleted in another tab can be brought back from this one", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  await tap(await anotherTab(page, "./"), "Manage Ysolde", "Delete");
  await tap(page, "Bring back Ysolde");
  await expectHp(page, 9);
});

test("a step that only the database has room for reaches the other tab", async ({ page }) => {
  await readyMade(page, "Ysolde");
  const other = await anotherTab(page);
  await fillStorage(page);
  await onPad(page, 5, "Full");
  await expectHp(other, 9);
  await onPad(other, 2, "Full");
  await expectHp(page, 7);
});

test("a tab that missed an erasure does not write the character back", async ({ page }) => {
  await missStorageEvents(page);
  await page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await readyMade(page, "Ysolde");
  await committed(page, "Ysolde");
  const other = await anotherTab(page, "./");
  await tap(other, "Manage Ysolde", "Delete", "Erase Ysolde", "Erase for good");
  await expect.poll(() => databaseTexts(other)).toEqual({});

  // As Back to a page that the browser kept alive does, or the waking of a frozen tab.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("not on this device")).toBeVisible();
  await reload(other);
  expect([await storedTexts(other), await databaseTexts(other)]).toEqual([{}, {}]);
});
