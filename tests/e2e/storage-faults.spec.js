// Storage that is full, blocked, corrupt, too new or wiped.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  blockStorage,
  download,
  fillStorage,
  freeStorage,
  keyOf,
  library,
  listed,
  sheetOf,
  storedDocuments,
  storedTexts,
  storeParty,
  toList,
} from "./support/library.js";
import { alertSaying, dialog, expectHp, onPad, readyMade, reload, tap } from "./support/sheet.js";

const rewrite = (page, id, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [keyOf(id), text]);

test("F7: when storage is full, the oldest history makes room", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Old", "Ada"]);
  await listed(page, "Old").click();
  for (let hits = 0; hits < 6; hits++) await onPad(page, 1, "Full");
  await toList(page);
  await listed(page, "Ada").click();
  await fillStorage(page);
  await onPad(page, 5, "Full");
  await expectHp(page, 9);
  await expect(alertSaying(page, "Not saved")).toBeHidden();

  const old = (await storedDocuments(page)).find(({ id }) => id === "Old");
  expect(old.history.undo.length).toBeLessThan(6);
  expect(sheetOf(old).health).toEqual({ Up: { hp: 8 } });
  await reload(page);
  await expectHp(page, 9);
  await tap(page, "Undo");
  await expectHp(page, 14);
});

test("F7: with no room to make, it says so, plays on and exports the new state", async ({
  page,
}) => {
  await readyMade(page, "Ysolde");
  await fillStorage(page);
  const before = await storedTexts(page);
  // Wounded takes more room to write down than 14 HP does.
  await onPad(page, 14, "Full");
  await expect(alertSaying(page, /Not saved.*full/)).toBeInViewport();
  await onPad(page, 1, "Full");
  expect(await storedTexts(page)).toEqual(before);
  const { documents } = JSON.parse((await download(page, "Export")).text);
  expect(sheetOf(documents[0]).health).toEqual({ Wounded: { spent: 2 } });

  await freeStorage(page);
  await tap(page, "Retry");
  await expect(alertSaying(page, "Not saved")).toBeHidden();
  expect((await storedDocuments(page))[0].content).toEqual(documents[0].content);
});

test("F8: with storage blocked the app runs in memory, and says so", async ({ page }) => {
  await blockStorage(page);
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  await expectHp(page, 9);
  await expect(alertSaying(page, "nothing will be kept")).toBeInViewport();
  await toList(page);
  await expect(listed(page, "Ysolde")).toContainText("9 / 14");
  const { documents } = JSON.parse((await download(page, "Export")).text);
  expect(sheetOf(documents[0]).health).toEqual({ Up: { hp: 9 } });
});

for (const [title, damage, message] of [
  ["F9: a truncated", (text) => text.slice(0, 500), "cut short"],
  ["a too new", (text) => text.replace(/"version":\d+/, '"version":99'), "newer Mettle"],
]) {
  test(`${title} character is listed, can be downloaded and is never overwritten`, async ({
    page,
  }) => {
    await storeParty(page, "Death Clock", ["Ada", "Tam"]);
    const broken = damage((await storedTexts(page))[keyOf("Tam")]);
    await rewrite(page, "Tam", broken);
    await reload(page);
    await expect(library(page)).toContainText(message);
    expect((await download(page, "Download its text")).text).toBe(broken);

    await listed(page, "Ada").click();
    await onPad(page, 5, "Full");
    await expectHp(page, 9);
    await openApp(page, "./#/c/Tam/play");
    await expect(page.getByRole("main")).toContainText(message);
    expect((await storedTexts(page))[keyOf("Tam")]).toBe(broken);
  });
}

test("an unreadable character is erased only after asking", async ({ page }) => {
  await openApp(page);
  await rewrite(page, "Tam", "{");
  await reload(page);
  await tap(page, "Erase the unreadable text");
  await expect(dialog(page)).toContainText("cannot be undone");
  await tap(page, "Cancel");
  expect(await storedTexts(page)).toEqual({ [keyOf("Tam")]: "{" });
  await tap(page, "Erase the unreadable text", "Erase for good");
  expect(await storedTexts(page)).toEqual({});
});

test("unreadable history does not block its sheet", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  const [ada] = await storedDocuments(page);
  await rewrite(page, "Ada", JSON.stringify({ ...ada, history: "scrambled" }));
  await reload(page);
  await listed(page, "Ada").click();
  await onPad(page, 5, "Full");
  await expectHp(page, 9);
});

test("a character that another site wipes is stored again from memory", async ({ page }) => {
  await readyMade(page, "Ysolde");
  const before = await storedTexts(page);
  const neighbour = await page.context().newPage();
  await neighbour.goto("./manifest.json");
  await neighbour.evaluate(() => localStorage.clear());
  await expect.poll(() => storedTexts(neighbour)).toEqual(before);
});
