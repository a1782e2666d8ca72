// Storage that fills, and characters that travel between devices.

import { committed, databaseTexts, spoilDatabase, wipeDatabase } from "./support/database.js";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  chooseFile,
  download,
  fillStorage,
  keyOf,
  library,
  listed,
  sheetOf,
  storedDocuments,
  storedTexts,
  storeParty,
  toList,
  wipeDevice,
  toSettings,
} from "./support/library.js";
import {
  alertSaying,
  button,
  dialog,
  expectHp,
  fill,
  go,
  goToEntries,
  goToLog,
  log,
  onPad,
  readyMade,
  region,
  reload,
  tap,
} from "./support/sheet.js";

const screen = (page) => region(page, "Import");

async function hitEach(page, names, times) {
  for (const name of names) {
    await listed(page, name).click();
    for (let hits = 0; hits < times; hits++) await onPad(page, 1, "Full");
    await toList(page);
  }
}

async function offer(page, text) {
  await go(page, "Import");
  await chooseFile(page, text);
}

/** A file of many copies of a stored character, each with these notes. */
function crowd(original, count, notes) {
  const copy = (_, n) => {
    const document = { ...structuredClone(original), id: `copy${n}` };
    Object.assign(sheetOf(document).profile, { name: `Copy ${n}`, notes });
    return document;
  };
  return JSON.stringify({
    version: original.version,
    documents: Array.from({ length: count }, copy),
  });
}

test("with no database, the player is warned well before storage is full, and sees what takes it", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await hitEach(page, ["Ada"], 3);
  await spoilDatabase(page);
  await fillStorage(page, 900_000);
  await reload(page);
  await expect(page.getByRole("status").getByText(/Storage is about 8\d% full/)).toBeVisible();
  await tap(page, "See space");
  await expect(dialog(page).getByRole("listitem")).toContainText([
    /Other sites.*43\d\d kB/,
    /Ada.*kB/,
  ]);
});

test("a library that is larger than localStorage restores, opens, saves and backs up", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  const file = crowd((await storedDocuments(page))[0], 300, "x".repeat(19_000));
  await wipeDevice(page);
  await offer(page, file);
  await tap(page, "Import");
  const copies = library(page).getByRole("link", { name: /^Copy/ });
  await expect(copies).toHaveCount(300);
  await expect.poll(async () => Object.keys(await databaseTexts(page)).length).toBe(300);
  const stored = await storedTexts(page);
  const outside = Object.keys(await databaseTexts(page)).find((id) => !(keyOf(id) in stored));

  await page.goto("./manifest.json");
  await openApp(page, `./#/c/${outside}/play`);
  await onPad(page, 5, "Full");
  await committed(page, "Took 5");
  await reload(page);
  await expectHp(page, 9);
  await toSettings(page);
  const { documents } = JSON.parse((await download(page, "Back up everything")).text);
  expect(documents).toHaveLength(300);
});

test("an import takes only what is picked, and then says what it did and where", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada", "Odo", "Tam"]);
  await tap(page, "Manage Tam", "Delete");
  await toSettings(page);
  const backup = await download(page, "Back up everything");
  await wipeDevice(page);
  await offer(page, backup.text);
  await expect(screen(page)).toContainText("goes under Deleted");
  await fill(page, { "Import Odo": false });
  await tap(page, "Import");
  await expect(alertSaying(page, /^Added: .*Left out: Odo\. Under Deleted: Tam\.$/)).toBeVisible();
  await expect(library(page).getByRole("link", { name: /14 \/ 14/ })).toHaveText([/^Ada/]);
  await expect(button(page, "Bring back Tam")).toBeVisible();
});

test("with no database, one character that cannot be saved does not block another", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada", "Tam"]);
  await spoilDatabase(page);
  await reload(page);
  await fillStorage(page, 2_000);
  await listed(page, "Ada").click();
  await goToEntries(page);
  await fill(page, { Notes: "x".repeat(9_000) });
  await toList(page);
  await hitEach(page, ["Tam"], 1);
  await expect(alertSaying(page, /^Not saved: Ada\./)).toBeVisible();
  const tam = (await storedDocuments(page)).find(({ id }) => id === "Tam");
  expect(sheetOf(tam).health).toEqual({ Up: { hp: 13 } });
});

test("one tap replaces all from a backup, with their logs, and none is a copy", async ({
  page,
}) => {
  await storeParty(page, "Death Clock", ["Ada", "Tam"]);
  const phone = await storedTexts(page);
  await hitEach(page, ["Ada", "Tam"], 2);
  await toSettings(page);
  const laptop = await download(page, "Back up everything");
  await page.goto("./manifest.json");
  await wipeDatabase(page);
  await page.evaluate((phone) => Object.assign(localStorage, phone), phone);
  await openApp(page);

  await offer(page, laptop.text);
  await expect(screen(page)).toContainText(/Mine, older.*This copy, newer.*HP: 14 → 12/);
  await tap(page, "Import");
  await expect(alertSaying(page, /Choose what to do with (Ada|Tam)/)).toBeVisible();
  await tap(page, "Dismiss", "Replace all of mine");
  await expect(listed(page, "Tam")).toContainText("12 / 14");
  await expect(library(page)).not.toContainText("as it was on");
  await listed(page, "Ada").click();
  await goToLog(page);
  await expect(log(page).getByRole("listitem")).toContainText([
    "Replaced",
    "HP 13 → 12",
    "HP 14 → 13",
  ]);
});

test("a copy's age is that of its last play, and a change of notes is listed", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  const [ada] = await storedDocuments(page);
  const playedAt = (minutes, notes) => {
    const copy = { ...structuredClone(ada), saved: ada.saved - minutes * 60_000 };
    sheetOf(copy).profile.notes = notes;
    return JSON.stringify(copy);
  };
  await offer(page, playedAt(20, "Second."));
  await tap(page, "Replace mine");
  await toList(page);
  await offer(page, playedAt(10, "The third."));
  await expect(screen(page)).toContainText(
    /Mine, older.*This copy, newer.*Notes: the text differs/,
  );
});

test("a backup of 3.6 million Japanese characters is read again", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  const { documents } = JSON.parse(crowd((await storedDocuments(page))[0], 180, "語".repeat(2e4)));
  await page.evaluate((documents) => {
    for (const one of documents) localStorage.setItem(`mettle:doc:${one.id}`, JSON.stringify(one));
  }, documents);
  await reload(page);
  await toSettings(page);
  const backup = await download(page, "Back up everything");
  await wipeDevice(page);
  await offer(page, backup.text);
  await tap(page, "Import");
  await expect(library(page).getByRole("link", { name: /^Copy/ })).toHaveCount(180);
});

test("a wrong clock neither spoils a save nor ends the reminders", async ({ page }) => {
  await page.clock.setFixedTime(new Date(1969, 5, 1));
  await readyMade(page, "Brannoc");
  await page.evaluate(() => localStorage.setItem("mettle:backup", Date.UTC(2099, 0, 1)));
  await reload(page);
  await tap(page, "Start turn", "More steps", "End battle");
  await expect(button(page, "Back up")).toBeVisible();
});

test.describe(() => {
  test.use({ timezoneId: "Pacific/Honolulu" });

  test("a file is named for the local date", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-25T22:40:00-10:00");
    await storeParty(page, "Death Clock", ["Ada"]);
    await toSettings(page);
    expect((await download(page, "Back up everything")).name).toBe("mettle-backup-2026-12-25.json");
  });
});
