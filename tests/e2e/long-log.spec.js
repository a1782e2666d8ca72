// A log of 50,000 lines, most of which only the database holds.

import { writeFile } from "node:fs/promises";
import { committed, databaseTexts, spoilDatabase, wipeDatabase } from "./support/database.js";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  chooseFile,
  download,
  listed,
  storedDocuments,
  storedTexts,
  storeParty,
  toSettings,
  wipeDevice,
} from "./support/library.js";
import {
  alertSaying,
  expectHp,
  fill,
  go,
  goToLog,
  log,
  onPad,
  reload,
  tap,
} from "./support/sheet.js";

const LINES = 50_000;
const texts = Array.from({ length: LINES }, (_, n) =>
  n === 7 ? "Met Élan at the ford" : `Line ${n}`,
);

test.beforeEach(async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  const [ada] = await storedDocuments(page);
  const lines = texts.map((text, n) => ({ round: 0, text, at: ada.saved - (LINES - n) * 1000 }));
  const path = test.info().outputPath("ada.json");
  await writeFile(path, JSON.stringify({ ...ada, history: { ...ada.history, log: lines } }));
  await wipeDevice(page, "./#/import");
  await page.getByLabel("Choose a file").setInputFiles(path);
  await tap(page, "Import");
  await expect
    .poll(async () => Object.values(await storedTexts(page)).join().length)
    .toBeGreaterThan(0);
  await expect
    .poll(async () => (await storedDocuments(page))[0].history.log.length)
    .toBeLessThan(250);
});

test("all of it is searched, scrolled and backed up", async ({ page }) => {
  await reload(page);
  await onPad(page, 5, "Full");
  await goToLog(page);
  await tap(page, "Show earlier");
  const rows = log(page).getByRole("listitem");
  await expect(async () => {
    await rows.last().scrollIntoViewIfNeeded();
    await page.mouse.wheel(0, 2000);
    expect(await rows.count()).toBeGreaterThan(600);
  }).toPass({ intervals: [50] });
  await expect(rows.nth(600)).toContainText(`Line ${LINES - 600}`);

  await fill(page, { "Search the journal": "elan" });
  await expect(rows).toHaveText([/Met Élan at the ford/]);

  await toSettings(page);
  const [ada] = JSON.parse((await download(page, "Back up everything")).text).documents;
  const backedUp = ada.history.log.map(({ text }) => text);
  expect(backedUp.pop()).toContain("Took 5");
  expect(backedUp.join() === texts.join(), "every line, in order").toBe(true);
});

test("opening and playing read none of the older lines, and write none of them again", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.touched = [];
    for (const method of ["get", "getAll", "put"]) {
      const original = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...request) {
        window.touched.push(this.name);
        return original.apply(this, request);
      };
    }
  });
  await reload(page);
  await onPad(page, 5, "Full");
  await expectHp(page, 9);
  await page.waitForFunction(() => window.touched.includes("documents"));
  expect(await page.evaluate(() => window.touched)).not.toContain("log");
});

test("without the database it plays on, says what is out of reach, and loses no line", async ({
  page,
}) => {
  await spoilDatabase(page);
  await reload(page);
  await onPad(page, 5, "Full");
  await goToLog(page);
  await fill(page, { "Search the journal": "elan" });
  await expect(log(page)).toContainText("not answering");
  await toSettings(page);
  await download(page, "Back up everything");
  await expect(alertSaying(page, "lacks the older lines")).toBeVisible();

  await page.addInitScript(() => (window.databaseWorks = true));
  await reload(page);
  const [ada] = JSON.parse((await download(page, "Back up everything")).text).documents;
  expect(ada.history.log).toHaveLength(LINES + 1);
});

test("the crash page's download has all of it, and erasing leaves none", async ({
  page,
  crash,
}) => {
  await crash();
  const [ada] = JSON.parse((await download(page, "Download my data")).text).documents;
  expect(JSON.parse(ada).history.log).toHaveLength(LINES);

  await reload(page);
  await go(page, "Characters");
  await tap(page, "Manage Ada", "Delete", "Erase Ada", "Erase for good");
  await expect.poll(() => databaseTexts(page)).toEqual({});
  expect(await databaseTexts(page, "log")).toEqual({});
});

test("a wiped database's lines are said to be gone, and a backup brings them back", async ({
  page,
}) => {
  const sheet = page.url();
  await toSettings(page);
  const backup = (await download(page, "Back up everything")).text;
  await page.goto("./manifest.json");
  await wipeDatabase(page);
  const search = async () => {
    await openApp(page, sheet);
    await goToLog(page);
    await fill(page, { "Search the journal": "elan" });
  };
  await search();
  await expect(log(page)).toContainText("has cleared some older lines");

  await openApp(page, "./#/import");
  await chooseFile(page, backup);
  await tap(page, "Import");
  await expect.poll(async () => Object.keys(await databaseTexts(page, "log")).length).toBe(996);
  await search();
  await expect(log(page)).toContainText("Met Élan at the ford");
});

test("a database that is full is still read, and erased from", async ({ page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await onPad(page, 5, "Full");
  await toSettings(page);
  await expect(page.getByText("is not answering")).toBeVisible();
  const [ada] = JSON.parse((await download(page, "Back up everything")).text).documents;
  expect(ada.history.log).toHaveLength(LINES + 1);

  await go(page, "Characters");
  await tap(page, "Manage Ada", "Delete", "Erase Ada", "Erase for good");
  await expect.poll(() => databaseTexts(page)).toEqual({});
  expect(await databaseTexts(page, "log")).toEqual({});
});

test("two versions that were played apart are both rescued, and both keep the whole log", async ({
  page,
  crash,
}) => {
  const [sheet, before] = [page.url(), await storedTexts(page)];
  await onPad(page, 5, "Full");
  await committed(page, "Took 5");
  // As after a kill, with a database that is slow to answer.
  await page.goto("./manifest.json");
  await page.evaluate((texts) => Object.assign(localStorage, texts), before);
  await spoilDatabase(page, "hanging");
  await openApp(page, sheet);
  await onPad(page, 1, "Full");
  const lastLines = (documents) =>
    documents.map(({ history }) => history.log[LINES].text.slice(0, 6)).sort();

  await crash();
  await page.evaluate(() => {
    const open = indexedDB.open;
    // Only the crash page, which names no version, gets an answer.
    indexedDB.open = (name, version) => ((window.databaseWorks = !version), open(name, version));
  });
  const rescued = JSON.parse((await download(page, "Download my data")).text).documents;
  expect(lastLines(rescued.map((text) => JSON.parse(text)))).toEqual(["Took 1", "Took 5"]);

  await page.addInitScript(() => (window.databaseWorks = true));
  await reload(page);
  await go(page, "Characters");
  await expect(listed(page, "Ada (other version)")).toContainText("9 / 14");
  await committed(page, "other version");
  await go(page, "Settings");
  const { documents } = JSON.parse((await download(page, "Back up everything")).text);
  expect(lastLines(documents)).toEqual(["Took 1", "Took 5"]);
});

test("an import says so if it cannot join the older lines", async ({ page }) => {
  await toSettings(page);
  const backup = (await download(page, "Back up everything")).text;
  await spoilDatabase(page);
  await reload(page);
  await go(page, "Import");
  await chooseFile(page, backup);
  await tap(page, "Import");
  await expect(alertSaying(page, "older lines of the log were left out")).toBeVisible();
});

test("an import that keeps mine has no lines to join, and warns of none", async ({ page }) => {
  await toSettings(page);
  const backup = (await download(page, "Back up everything")).text;
  await spoilDatabase(page);
  await reload(page);
  await go(page, "Import");
  await chooseFile(page, backup.replace(/("name": ?)"Ada"/, '$1"Bo"'));
  await tap(page, /^Keep mine/);
  await expect(alertSaying(page, /^Kept yours: Ada\.$/)).toBeVisible();
});
