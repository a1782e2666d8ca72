// An update from the site of the last release, which ./x builds, with play that was stored there.

import { join } from "node:path";
import { buildTag, downloadUpdate, offlineReady, reloadOffline } from "./support/builds.js";
import { committed } from "./support/database.js";
import {
  addFoes,
  expectRound,
  expectRows,
  newEncounter,
  seatParty,
  select,
  targets,
  turns,
} from "./support/encounter.js";
import { appStarted, expect, test } from "./support/fixtures.js";
import {
  anotherTab,
  library,
  listed,
  missStorageEvents,
  storedTexts,
  toList,
  written,
} from "./support/library.js";
import { DIST } from "./support/server.js";
import {
  addCondition,
  alertSaying,
  due,
  editSheet,
  expectClock,
  expectHp,
  expectStamina,
  fill,
  log,
  newCharacter,
  onPad,
  readyMade,
  realDice,
  region,
  reload,
  tap,
  vitals,
} from "./support/sheet.js";

const LAST_RELEASE = join(import.meta.dirname, "../../target/last-release");

test.use({ serviceWorkers: "allow" });
test.describe.configure({ timeout: 180_000 });
test.beforeEach(({ site }) => site.switchTo(LAST_RELEASE));

const formatsStored = async (page) =>
  Object.values(await storedTexts(page))
    .map((text) => JSON.parse(text).version)
    .sort();

const buildOf = (page) => buildTag(page).getAttribute("content");

/** Publishes this build, and accepts it in one tab. */
async function update(page, site) {
  await offlineReady(page);
  const old = await buildOf(page);
  site.switchTo(DIST);
  expect(await downloadUpdate(page)).toBe("installed");
  await tap(page, "Update");
  await expect(buildTag(page)).not.toHaveAttribute("content", old);
  await appStarted(page);
}

/** Opens a character's log, whose address is the same in both builds. */
const openLog = (page, sheet) => page.goto(sheet.replace(/play$/, "log"));

/** Each of these plays until a roll is due, and returns its address. */
async function playUnboundTales(page) {
  await readyMade(page, "Brannoc");
  await onPad(page, 17, "Blunt", "2 dice");
  await onPad(page, 32, "Take");
  await tap(page, "Start turn");
  await expect(due(page)).toContainText("Capacity save");
  return page.url();
}

async function playDeathClock(page) {
  await readyMade(page, "Ysolde");
  await onPad(page, 14, "Full");
  await addCondition(page, "Bleeding");
  await tap(page, "Start turn");
  await expect(due(page)).toContainText("Bleeding");
  return page.url();
}

async function playEncounter(page) {
  await newCharacter(page, "Death Clock", { Name: "Odo", CON: 12 });
  await toList(page);
  await newEncounter(page, "Death Clock");
  await seatParty(page, ["Odo"]);
  await addFoes(page, "Bandit", 2);
  await turns(page, "Odo");
  await select(page, "Bandit 2");
  await onPad(page, 4, "Slashing", "Full");
  await turns(page, "Bandit 1");
  await tap(page, "Weapon");
  await fill(page, { "Real dice": true });
  await tap(targets(page), "Odo");
  await realDice(page, 5);
  await expect(due(page)).toContainText("damage");
  return page.url();
}

test("play from the last release is whole after the update, offline too", async ({
  page,
  site,
}) => {
  const brannoc = await playUnboundTales(page);
  const ysolde = await playDeathClock(page);
  const encounter = await playEncounter(page);
  const before = await storedTexts(page);
  // Three characters, the encounter, and the bandit in the bestiary.
  expect(await formatsStored(page)).toEqual([2, 2, 2, 2, 2]);

  async function expectAllAsLeft() {
    await page.goto(brannoc);
    await expectStamina(page, 0, 3);
    await expect(due(page)).toContainText("Capacity save");
    await openLog(page, brannoc);
    await expect(log(page)).toContainText("17 Blunt − 6 Brigandine (3 × 2 dice) = 11");

    await page.goto(ysolde);
    await expectClock(page, 5);
    await expect(due(page)).toContainText("Bleeding");
    await openLog(page, ysolde);
    await expect(log(page)).toContainText("Took 14 damage");

    await page.goto(encounter);
    await expectRound(page, 1);
    await expectRows(page, { Odo: 12, "Bandit 1": "acting", "Bandit 2": 6 });
    await expect(due(page)).toContainText("damage");
  }

  await update(page, site);
  await test.step("it is all there, and looking changes nothing", async () => {
    await expectAllAsLeft();
    await reloadOffline(page, site);
    await expectAllAsLeft();
    expect(await storedTexts(page)).toEqual(before);
  });

  await test.step("each roll that was due can be made", async () => {
    await realDice(page, 3);
    await expectRows(page, { Odo: 9 });
    await page.goto(brannoc);
    await realDice(page, 1, 1);
    await expect(vitals(page)).toContainText("Incapacitated");
    await page.goto(ysolde);
    await realDice(page, 2);
    await expectClock(page, 3);
    expect(await formatsStored(page)).toEqual([2, 3, 3, 3, 3]);
  });

  await test.step("after a reload, Undo leads back through the old release's steps", async () => {
    await reload(page);
    await expectClock(page, 3);
    await tap(page, "Undo", "Undo", "Undo", "Undo");
    await expectHp(page, 14);
    await page.goto(brannoc);
    await tap(page, "Undo", "Undo", "Undo");
    await expectStamina(page, 29, 0);
    await tap(page, "Undo");
    await expectStamina(page, 40, 0);
    await page.goto(encounter);
    await tap(page, "Undo");
    await expectRows(page, { Odo: 12, "Bandit 1": "acting" });
    await expect(due(page)).toContainText("damage");
    await tap(page, "Undo", "Undo");
    await expect(due(page)).toBeHidden();
    await tap(page, "Undo");
    await expectRows(page, { Odo: "acting", "Bandit 2": 6 });
    await tap(page, "Undo");
    await expectRows(page, { "Bandit 2": 10 });
  });
});

test.describe("with a tab of the last release left open", () => {
  /** Leaves Ysolde at 12 HP in an old tab, which it returns, and in `page`, which has updated. */
  async function updateOneOfTwo(page, site) {
    await readyMade(page, "Ysolde");
    await onPad(page, 2, "Full");
    await offlineReady(page);
    const old = await anotherTab(page);
    await page.bringToFront();
    await update(page, site);
    await committed(page, "Took 2");
    return old;
  }

  test("what the old tab plays first reaches the new one", async ({ page, site }) => {
    const old = await updateOneOfTwo(page, site);
    await onPad(old, 3, "Full");
    await expectHp(page, 9);
    await editSheet(old);
    await fill(old, { Name: "Isolt" });
    await written(page, "Isolt");

    await reload(page);
    await expect(page.getByRole("heading", { name: "Isolt" })).toBeVisible();
    await expectHp(page, 9);
    await toList(page);
    await expect(library(page).getByRole("link", { name: /Ysolde|Isolt/ })).toHaveCount(1);
    await listed(page, "Isolt").click();
    await tap(page, "Undo", "Undo", "Undo");
    await expectHp(page, 14);
  });

  const ATTEMPTS = {
    "hears of it": { hears: true, attempt: async () => {} },
    "misses it and plays": { attempt: (old) => onPad(old, 3, "Full") },
    "misses it and types": { before: editSheet, attempt: (old) => fill(old, { Name: "Isolt" }) },
  };

  for (const [what, { hears, before, attempt }] of Object.entries(ATTEMPTS)) {
    test(`a step in the new tab stands when the old tab ${what}`, async ({ page, site }) => {
      if (!hears) await missStorageEvents(page);
      const old = await updateOneOfTwo(page, site);
      await before?.(old);
      await onPad(page, 5, "Full");
      await written(old, "Took 5");
      const played = await storedTexts(page);

      await attempt(old);
      await expect(alertSaying(old, "both were kept")).toBeVisible();
      await expect(region(old, "Not open")).toContainText("Update Mettle to open it");
      expect(await storedTexts(old)).toMatchObject(played);

      // It goes on in its own copy, and then updates too.
      await toList(old);
      await listed(old, "Ysolde (this tab)").click();
      await onPad(old, 1, "Full");
      await tap(old, "Update");
      await expect(buildTag(old)).toHaveAttribute("content", await buildOf(page));
      await expectHp(old, 11);
      await reload(page);
      await expectHp(page, 7);
      await tap(page, "Undo", "Undo");
      await expectHp(page, 14);
    });
  }

  test("what the old tab erases as too new comes back from the database", async ({
    page,
    site,
  }) => {
    const old = await updateOneOfTwo(page, site);
    const sheet = page.url();
    await onPad(page, 5, "Full");
    await committed(page, "Took 5");
    // With the new tab closed, only the database is left to bring it back.
    await page.close();
    await tap(old, "Erase the unreadable text", "Erase for good");
    await expect.poll(() => formatsStored(old)).toEqual([2]);
    await expectHp(await anotherTab(old, sheet), 7);
  });
});
