// Automatic backups. A real folder of the browser's own file system stands in for the one picked.

import { committed, wipeDatabase } from "./support/database.js";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  anotherTab,
  listed,
  settings,
  sheetOf,
  storeParty,
  toList,
  toSettings,
} from "./support/library.js";
import { button, card, onPad, reload, tap } from "./support/sheet.js";

/** Runs in the page. The player's permission is whatever sessionStorage says. */
function offerFolder() {
  // A new tab starts blank, with no file system.
  if (!window.FileSystemHandle) return;
  window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle("Backups", { create: true });
  FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? "granted";
  FileSystemHandle.prototype.requestPermission = async () =>
    (sessionStorage.permission = "granted");
  // The pause in play that a backup waits for.
  const wait = window.setTimeout;
  window.setTimeout = (then, delay, ...rest) => wait(then, delay === 10_000 ? 50 : delay, ...rest);
}

/** Each file in the folder, with the name and HP of each character in it. */
async function folder(page) {
  const texts = await page.evaluate(async () => {
    const texts = {};
    for await (const [name, file] of await window.showDirectoryPicker()) {
      // It may be in the middle of being written.
      const text = await file
        .getFile()
        .then((file) => file.text())
        .catch(() => "");
      if (text && name.endsWith(".json")) texts[name] = text;
    }
    return texts;
  });
  const summary = (one) => `${sheetOf(one).profile.name} ${sheetOf(one).health.Up.hp}`;
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name,
      JSON.parse(text).documents.map(summary).sort(),
    ]),
  );
}

const FIRST = "mettle-backup-2031-03-14.json";

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime("2031-03-14T12:00:00");
  await page.context().addInitScript(offerFolder);
  await storeParty(page, "Death Clock", ["Ada", "Tam"]);
  await toSettings(page);
  await tap(page, "Choose a folder");
  await expect(card(page, "Automatic backups")).toContainText("On. A backup goes to Backups");
  expect(await folder(page)).toEqual({ [FIRST]: ["Ada 14", "Tam 14"] });
});

test("play is backed up, in one file a day, across visits", async ({ page }) => {
  await expect(settings(page)).toContainText("Last backup: Mar 14");
  await openApp(page, "./#/c/Ada/play");
  await onPad(page, 5, "Full");
  await expect.poll(() => folder(page)).toEqual({ [FIRST]: ["Ada 9", "Tam 14"] });

  await page.clock.setFixedTime("2031-03-15T12:00:00");
  await reload(page);
  await onPad(page, 1, "Full");
  await expect
    .poll(() => folder(page))
    .toEqual({
      [FIRST]: ["Ada 9", "Tam 14"],
      "mettle-backup-2031-03-15.json": ["Ada 8", "Tam 14"],
    });
});

test("when the browser forgets its permission it says so, and Resume catches up", async ({
  page,
}) => {
  await page.evaluate(() => (sessionStorage.permission = "prompt"));
  await toList(page);
  await reload(page);
  await listed(page, "Ada").click();
  await onPad(page, 5, "Full");
  await expect(page.getByText(/Automatic backups are paused.*permission/)).toBeVisible();
  expect(await folder(page)).toEqual({ [FIRST]: ["Ada 14", "Tam 14"] });
  await tap(page, "Resume");
  await expect(button(page, "Resume")).toBeHidden();
  expect(await folder(page)).toEqual({ [FIRST]: ["Ada 9", "Tam 14"] });
});

test("a library that has shrunk or been wiped is never written over a fuller one", async ({
  page,
}) => {
  await toList(page);
  await tap(page, "Manage Tam", "Delete", "Erase Tam", "Erase for good");
  const both = { [FIRST]: ["Ada 14", "Tam 14"], "mettle-backup-2031-03-14-2.json": ["Ada 14"] };
  await expect.poll(() => folder(page)).toEqual(both);

  await page.goto("./manifest.json");
  await page.evaluate(() => localStorage.clear());
  await wipeDatabase(page);
  await openApp(page, "./#/settings");
  await tap(page, "Choose a folder");
  await expect(card(page, "Automatic backups")).toContainText("On.");
  expect(await folder(page)).toEqual(both);
});

test("after Stop, the folder is forgotten and its files stay", async ({ page }) => {
  await tap(page, "Stop");
  await expect(button(page, "Choose a folder")).toBeVisible();
  await openApp(page, "./#/c/Ada/play");
  await onPad(page, 5, "Full");
  await reload(page);
  await toSettings(page);
  await expect(button(page, "Choose a folder")).toBeVisible();
  expect(await folder(page)).toEqual({ [FIRST]: ["Ada 14", "Tam 14"] });
});

test("a database that has lost the folder shows as a pause, which Resume ends", async ({
  page,
}) => {
  await page.goto("./manifest.json");
  await wipeDatabase(page);
  await openApp(page, "./#/c/Ada/play");
  await onPad(page, 5, "Full");
  await expect(page.getByText(/Automatic backups are paused.*forgotten/)).toBeVisible();
  await tap(page, "Resume");
  await expect(button(page, "Resume")).toBeHidden();
  expect(Object.values(await folder(page))).toContainEqual(["Ada 9", "Tam 14"]);
});

test("Stop in one tab stops the other too", async ({ page }) => {
  const other = await anotherTab(page);
  await expect(card(other, "Automatic backups")).toContainText("On.");
  await tap(page, "Stop");
  await openApp(page, "./#/c/Ada/play");
  await onPad(page, 5, "Full");
  await committed(page, "Took 5");
  await expect(button(other, "Choose a folder")).toBeVisible();
  expect(await folder(page)).toEqual({ [FIRST]: ["Ada 14", "Tam 14"] });
});
