// Backups, the notes that ask for them, and the bin.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  answerPersistence,
  chooseFile,
  download,
  library,
  listed,
  poseAsPhone,
  storedDocuments,
  storedTexts,
  storeParty,
  settings,
  toList,
  toSettings,
  wipeDevice,
} from "./support/library.js";
import {
  button,
  dialog,
  expectHp,
  onPad,
  readyMade,
  reload,
  tap,
  vitals,
} from "./support/sheet.js";
import { openEncounter, turns } from "./support/encounter.js";

const NOTE = "has not promised to keep";

test("when persistence is denied, a note offers a backup in one tap", async ({ page }) => {
  await answerPersistence(page, false);
  await readyMade(page, "Ysolde");
  await toSettings(page);
  await expect(settings(page)).toContainText(NOTE);
  await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
  expect((await download(page, "Back up everything")).text).toContain("Ysolde");
});

test("persistence is asked for once there is something to keep", async ({ page }) => {
  await answerPersistence(page, true);
  await openApp(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await tap(page, "Try Ysolde");
  await expect(vitals(page)).toBeVisible();
  await toSettings(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await expect(settings(page)).not.toContainText(NOTE);
});

test("a backup restores everything, and its time is remembered", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 20, 15));
  await storeParty(page, "Unbound Tales", ["Odo", "Binned"]);
  await tap(page, "Manage Binned", "Delete");
  await openEncounter(page, "Death Clock", ["Ada"], 1);
  await toSettings(page);
  await expect(settings(page)).toContainText("No backup yet");
  const file = await download(page, "Back up everything");
  await tap(page, "Yes, it is saved");
  await reload(page);
  await expect(settings(page)).toContainText(/Last backup: Mar 9, 2027, 8:15\sPM/);

  const everything = async () =>
    Object.fromEntries((await storedDocuments(page)).map((d) => [d.id, d]));
  const before = await everything();
  await wipeDevice(page, "./#/import");
  await chooseFile(page, file.text);
  await tap(page, "Import");
  await expect(listed(page, "Odo")).toBeVisible();
  expect(await everything()).toEqual(before);
});

test("after a battle a backup is offered, but only while the last is stale", async ({ page }) => {
  const battle = async () => {
    await tap(page, "Start turn", "More steps", "End battle");
    await expect(dialog(page)).toBeHidden();
  };
  await page.clock.setFixedTime(new Date(2027, 2, 1));
  await readyMade(page, "Brannoc");
  await expect(button(page, "Back up")).toBeHidden();
  await battle();
  expect((await download(page, "Back up")).text).toContain("Brannoc");
  await tap(page, "Yes, it is saved");
  await expect(button(page, "Back up")).toBeHidden();

  await page.clock.setFixedTime(new Date(2027, 2, 5));
  await battle();
  await expect(button(page, "Back up")).toBeHidden();

  await page.clock.setFixedTime(new Date(2027, 2, 20));
  await battle();
  await expect(page.getByRole("status").filter({ hasText: "Last backup: Mar 1" })).toBeVisible();
  await tap(page, "Later");
  await expect(button(page, "Back up")).toBeHidden();
});

test("an encounter offers a backup after its battle too", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await turns(page, "Ada");
  await tap(page, "Encounter menu", "End battle", "Done");
  expect(JSON.parse((await download(page, "Back up")).text).documents).toHaveLength(2);
});

for (const [where, standalone, told] of [
  ["Safari on an iPhone", false, true],
  ["the installed iPhone app", true, false],
  ["any other browser", undefined, false],
]) {
  test(`${where} is ${told ? "" : "not "}told about the seven days`, async ({ page }) => {
    await poseAsPhone(page, standalone);
    await openApp(page);
    await expect(library(page)).toBeVisible();
    await expect(page.getByText(/7 days.*Add to Home Screen.*link it with Safari/)).toHaveCount(
      told ? 1 : 0,
    );
  });
}

test("a deleted character can be brought back after a reload, history and all", async ({
  page,
}) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 5, "Full");
  await toList(page);
  await tap(page, "Manage Ysolde", "Delete");
  await expect(listed(page, "Ysolde")).toBeHidden();
  await reload(page);
  await tap(page, "Bring back Ysolde");
  await listed(page, "Ysolde").click();
  await expectHp(page, 9);
  await tap(page, "Undo");
  await expectHp(page, 14);
});

test("erasing for good asks first", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await tap(page, "Manage Ada", "Delete", "Erase Ada");
  await expect(dialog(page)).toContainText("cannot be undone");
  expect(await storedDocuments(page)).toHaveLength(1);
  await tap(page, "Erase for good");
  expect(await storedTexts(page)).toEqual({});
});

test("a duplicate is a character of its own", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await tap(page, "Manage Ada", "Duplicate");
  await onPad(page, 5, "Full");
  await toList(page);
  await expect(listed(page, "Ada")).toHaveText([/copy.*9 \/ 14/, /14 \/ 14/]);
});
