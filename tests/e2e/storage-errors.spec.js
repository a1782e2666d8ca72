// A store that is full, blocked, corrupt, too new or wiped.

import { committed, removeFromDatabase, spoilDatabase, wipeDatabase } from "./support/database.js";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  blockStorage,
  chooseFile,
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
  toSettings,
  written,
} from "./support/library.js";
import {
  alertSaying,
  card,
  dialog,
  expectHp,
  go,
  goToLog,
  log,
  onPad,
  readyMade,
  reload,
  tap,
} from "./support/sheet.js";

const rewrite = (page, id, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [keyOf(id), text]);

const banners = (page) => page.getByRole("complementary", { name: "Storage and updates" });

for (const [error, spoil] of Object.entries({
  "localStorage is full": (page) => openApp(page).then(() => fillStorage(page)),
  "localStorage is blocked": blockStorage,
  "the database is blocked": (page) => spoilDatabase(page),
  "the database hangs": (page) => spoilDatabase(page, "hanging"),
})) {
  test(`while ${error}, the other store keeps every step, and nothing is said`, async ({
    page,
  }) => {
    await spoil(page);
    await readyMade(page, "Ysolde");
    await onPad(page, 5, "Full");
    await onPad(page, 2, "Full");
    if (error.startsWith("localStorage")) await committed(page, "HP 9 → 7");
    await reload(page);
    await expectHp(page, 7);
    await tap(page, "Undo");
    await expectHp(page, 9);
    await toSettings(page);
    const said = error.startsWith("localStorage") ? "Every step is saved" : "not answering";
    await expect(card(page, "Storage")).toContainText(said);
    await expect(banners(page)).toHaveText("");
  });
}

test("each store is filled again from the other after a wipe", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  const address = page.url();
  for (const wipe of [
    wipeDatabase,
    () => page.evaluate(() => localStorage.clear()),
    wipeDatabase,
  ]) {
    await committed(page, "Took 5");
    await written(page, "Took 5");
    await page.goto("./manifest.json");
    await wipe(page);
    await openApp(page, address);
    await expectHp(page, 9);
  }
});

test("a database that is wiped under an open page is filled again", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await committed(page, "Ysolde");
  await wipeDatabase(page);
  await onPad(page, 5, "Full");
  await committed(page, "Took 5");
  await expect(banners(page)).toHaveText("");
});

test("steps that were taken while the database hung reach it once it answers", async ({ page }) => {
  await spoilDatabase(page, "hanging");
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  await page.evaluate(() => (window.databaseWorks = true));
  await committed(page, "Took 5");
});

test("an import that waited for the database leaves the player where they have since gone", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await toSettings(page);
  const backup = (await download(page, "Back up everything")).text;
  await spoilDatabase(page, "hanging");
  // The app waits seconds for the database. Here it waits until the test lets it give up.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    const released = new Promise((resolve) => (window.giveUp = resolve));
    window.setTimeout = (then, delay) =>
      delay < 3000 ? wait(then, delay) : wait(() => released.then(then), delay);
  });
  await reload(page);
  await go(page, "Import");
  await chooseFile(page, backup);
  await tap(page, "Import");
  await toList(page);
  await page.evaluate(() => window.giveUp());
  await expect(alertSaying(page, "Already here: Ada")).toBeVisible();
  await expect(library(page)).toBeVisible();
});

test("a backup that may lack whoever is only in a silent database says so, and does not count", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await fillStorage(page);
  await readyMade(page, "Ysolde");
  await committed(page, "Ysolde");
  await spoilDatabase(page);
  await reload(page);
  await expect(page.getByRole("main")).toContainText("it will open once it does");
  await openApp(page, "./#/settings");
  await download(page, "Back up everything");
  await expect(alertSaying(page, "anything else that only it holds")).toBeVisible();
  await expect(banners(page)).not.toContainText("Did the backup reach");
});

test("with no room and no database, it says so, plays on and exports the new state", async ({
  page,
}) => {
  await spoilDatabase(page);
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

test("with both stores blocked the app runs in memory, and says so", async ({ page }) => {
  await spoilDatabase(page);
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
  ["a truncated", (text) => text.slice(0, 500), "cut short"],
  ["a too new", (text) => text.replace(/"version":\d+/, '"version":99'), "newer Mettle"],
]) {
  test(`${title} character is listed, can be downloaded and is never overwritten`, async ({
    page,
  }) => {
    await storeParty(page, "Death Clock", ["Ada", "Tam"]);
    const broken = damage((await storedTexts(page))[keyOf("Tam")]);
    await removeFromDatabase(page, "Tam");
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

test("a character whose text is damaged plays on from the database's copy", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  await committed(page, "Took 5");
  await rewrite(page, (await storedDocuments(page))[0].id, "{");
  await reload(page);
  await expectHp(page, 9);
});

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
  await removeFromDatabase(page, "Ada");
  await rewrite(page, "Ada", JSON.stringify({ ...ada, history: "scrambled" }));
  await reload(page);
  await listed(page, "Ada").click();
  await onPad(page, 5, "Full");
  await expectHp(page, 9);
  await goToLog(page);
  await expect(log(page)).toContainText("Earlier history could not be read");
});

test("a character that another site wipes is stored again from memory", async ({ page }) => {
  await readyMade(page, "Ysolde");
  const before = await storedTexts(page);
  const neighbour = await page.context().newPage();
  await neighbour.goto("./manifest.json");
  await neighbour.evaluate(() => localStorage.clear());
  await expect.poll(() => storedTexts(neighbour)).toEqual(before);
});
