// A step that touches several characters is logged once, saved whole and undone as one.

import { committed, spoilDatabase } from "./support/database.js";
import { expect, test } from "./support/fixtures.js";
import {
  anotherTab,
  fillStorage,
  freeStorage,
  listed,
  storedTexts,
  toList,
} from "./support/library.js";
import { alertSaying, dialog, expectHp, onPad, reload, tap } from "./support/sheet.js";
import { expectRows, select, openEncounter, turns } from "./support/encounter.js";

test.beforeEach(({ page }) => openEncounter(page, "Death Clock", ["Ada", "Tam", "Odo"], 1));

async function areaHit(page) {
  await select(page, "Ada", "Tam", "Odo", "Bandit");
  await onPad(page, 3, "Full");
  await expectRows(page, { Ada: 11, Tam: 11, Odo: 11, Bandit: 7 });
}

test("one log holds everyone's steps, newest first", async ({ page }) => {
  await turns(page, "Ada");
  await areaHit(page);
  await turns(page, "Tam");
  await tap(page, "Encounter menu", "Log");
  await dialog(page).getByRole("switch", { name: "Show every turn" }).click();
  await expect(dialog(page).getByRole("listitem")).toContainText([
    "Tam: Turn starts",
    /Ada, Tam, Odo and Bandit each take 3.*Ada: Took 3 damage.*Bandit: Took 3 damage/,
    "Ada: Turn starts",
    "Ada joins",
  ]);
});

test("undo is refused after a change elsewhere, and erases nothing", async ({ page }) => {
  await areaHit(page);
  const tams = await anotherTab(page, "./#/c/Tam/play");
  await onPad(tams, 2, "Full");
  await expectRows(page, { Tam: 9 });

  const before = await storedTexts(page);
  await tap(page, "Undo");
  await expect(alertSaying(page, "Tam has changed since")).toBeVisible();
  expect(await storedTexts(page)).toEqual(before);

  await tap(tams, "Undo");
  await expectRows(page, { Tam: 11 });
  await tap(page, "Undo");
  await expectRows(page, { Ada: 14, Tam: 14, Odo: 14, Bandit: 10 });
  await expectHp(tams, 14);
});

test("a character who is brought back takes their seat again", async ({ page }) => {
  await areaHit(page);
  await toList(page);
  await tap(page, "Manage Tam", "Delete", "Bring back Tam");
  await listed(page, "New encounter").click();
  await expectRows(page, { Tam: 11 });
  await turns(page, "Ada", "Tam");
});

test("storage that fills half-way through an area hit keeps none of it, and the database all", async ({
  page,
}) => {
  // Two of the four documents can be written, and then there is no room.
  await page.evaluate(() => {
    const setItem = Storage.prototype.setItem;
    window.written = new Set();
    Storage.prototype.setItem = function (key, text) {
      const grows = key.includes(":doc:") && text !== this.getItem(key);
      if (grows && window.written.size === 2 && !window.written.has(key)) {
        throw new DOMException("Full", "QuotaExceededError");
      }
      if (grows) window.written.add(key);
      setItem.call(this, key, text);
    };
  });
  const before = await storedTexts(page);
  await areaHit(page);
  await committed(page, "HP 14 → 11");
  expect(await page.evaluate(() => window.written.size)).toBe(2);
  expect(await storedTexts(page)).toEqual(before);
  await reload(page);
  await expectRows(page, { Ada: 11, Tam: 11, Odo: 11, Bandit: 7 });
});

test("with no database, at the real quota an area hit is saved whole, once there is room", async ({
  page,
}) => {
  await spoilDatabase(page);
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(text), history: undefined }));
    }
  });
  await reload(page);
  // Even an empty history takes room, and there is enough for only two of the four.
  await fillStorage(page, 120);
  const before = await storedTexts(page);
  await areaHit(page);
  await expect(alertSaying(page, "Not saved")).toBeVisible();
  expect(await storedTexts(page)).toEqual(before);

  await freeStorage(page);
  await tap(page, "Retry");
  await expect(alertSaying(page, "Not saved")).toBeHidden();
  await reload(page);
  await expectRows(page, { Ada: 11, Tam: 11, Odo: 11, Bandit: 7 });
  await tap(page, "Undo");
  await expectRows(page, { Ada: 14, Tam: 14, Odo: 14, Bandit: 10 });
});
