// Playing with no network, and being offered a new build.

import {
  buildTag,
  downloadUpdate,
  NEXT_VERSION,
  offlineReady,
  reloadOffline,
  writeNextBuild,
} from "./support/builds.js";
import { spoilDatabase } from "./support/database.js";
import { expect, openApp, test } from "./support/fixtures.js";
import { download, fillStorage, freeStorage, toList } from "./support/library.js";
import {
  alertSaying,
  button,
  due,
  expectClock,
  expectHp,
  expectStamina,
  go,
  onPad,
  readyMade,
  realDice,
  tap,
} from "./support/sheet.js";

test.use({ serviceWorkers: "allow" });

test("after one visit, a whole fight is played with no network", async ({ page, site }) => {
  await openApp(page);
  await offlineReady(page);
  await reloadOffline(page, site);

  await tap(page, "Try Brannoc");
  await onPad(page, 53, "Slashing", "2 dice");
  await tap(page, "Start turn");
  await reloadOffline(page, site);
  await realDice(page, 9, 7);
  await tap(page, "More steps", "End battle");
  await realDice(page, 5, 5, 5);
  await expectStamina(page, 0, 7);
  expect((await download(page, "Back up")).text).toContain("Brannoc");
  await toList(page);
  await go(page, "Rules");
  await expect(page.getByRole("main")).toContainText("Capacity save");
});

test.describe("a new build", () => {
  let nextBuild;
  test.beforeEach(async () => {
    nextBuild = await writeNextBuild(test.info().outputPath("next"));
  });

  async function publish(page, site) {
    await offlineReady(page);
    site.switchTo(nextBuild);
    return downloadUpdate(page);
  }

  test("is offered mid-fight, and taken only when the player says", async ({ page, site }) => {
    await readyMade(page, "Brannoc");
    await onPad(page, 47, "Take");
    await publish(page, site);
    await expect(button(page, "Update")).toBeVisible();
    await tap(page, "Start turn");
    await expect(buildTag(page)).not.toHaveAttribute("content", NEXT_VERSION);

    await tap(page, "Update");
    await expect(buildTag(page)).toHaveAttribute("content", NEXT_VERSION);
    await expectStamina(page, 0, 7);
    await expect(due(page)).toContainText("Capacity save");
    await expect(button(page, "Update")).toBeHidden();
  });

  test("can be put off", async ({ page, site }) => {
    await readyMade(page, "Ysolde");
    await publish(page, site);
    await tap(page, "Later");
    await onPad(page, 5, "Full");
    await expectHp(page, 9);
    await expect(button(page, "Update")).toBeHidden();
    await expect(buildTag(page)).not.toHaveAttribute("content", NEXT_VERSION);
  });

  test("is not offered while a reload would lose something", async ({ page, site }) => {
    await spoilDatabase(page);
    await readyMade(page, "Ysolde");
    await publish(page, site);
    await expect(button(page, "Update")).toBeVisible();
    await fillStorage(page);
    await onPad(page, 14, "Full");
    await expect(alertSaying(page, "Not saved")).toBeVisible();
    await expect(button(page, "Update")).toBeHidden();
    await freeStorage(page);
    await tap(page, "Retry", "Update");
    await expect(buildTag(page)).toHaveAttribute("content", NEXT_VERSION);
    await expectClock(page, 6);
  });

  test("that is cut off half-way leaves the old one playing", async ({ page, site }) => {
    await readyMade(page, "Ysolde");
    await offlineReady(page);
    site.drop(/\.wasm$/);
    expect(await publish(page, site)).toBe("redundant");
    await reloadOffline(page, site);
    await onPad(page, 5, "Full");
    await expectHp(page, 9);
    await expect(button(page, "Update")).toBeHidden();
  });
});
