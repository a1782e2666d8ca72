// What an iPhone and Safari do differently, with their documented behaviour stubbed.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  download,
  library,
  poseAsPhone,
  storeParty,
  settings,
  toList,
  toSettings,
} from "./support/library.js";
import { alertSaying, button, field, go, readyMade, region, reload, tap } from "./support/sheet.js";
import { openEncounter } from "./support/encounter.js";

const MAC_SAFARI =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";

/** A share sheet that ends with `window.shareError`, or else keeps the file in `window.shared`. */
const stubShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files: [file] }) => {
      if (window.shareError) throw new DOMException("", window.shareError);
      window.shared = { name: file.name, text: await file.text() };
    };
  });

const endSharingWith = (page, error) => page.evaluate((name) => (window.shareError = name), error);
const shared = (page) => page.evaluate(() => window.shared);

test("an iPhone backs up by the share sheet, and a cancelled one does not count", async ({
  page,
}) => {
  await poseAsPhone(page, true);
  await stubShareSheet(page);
  await storeParty(page, "Death Clock", ["Ada"]);
  await toSettings(page);
  await endSharingWith(page, "AbortError");
  await tap(page, "Back up everything");
  await expect(alertSaying(page, "cancelled")).toBeVisible();
  await expect(settings(page)).toContainText("No backup yet");

  await endSharingWith(page, null);
  await tap(page, "Back up everything", "Yes, it is saved");
  await expect(settings(page)).toContainText("Last backup");
  expect((await shared(page)).name).toMatch(/^mettle-backup-.*\.json$/);
  await toList(page);
  await tap(page, "Manage Ada", "Export a file");
  await expect.poll(async () => (await shared(page)).name).toMatch(/^mettle-Ada/);
  expect((await shared(page)).text).toContain('"name": "Ada"');
});

test("a download counts only once the player says that it was saved", async ({ page }) => {
  await storeParty(page, "Death Clock", ["Ada"]);
  await toSettings(page);
  await download(page, "Back up everything");
  await tap(page, "No");
  await reload(page);
  await expect(settings(page)).toContainText("No backup yet");
  await download(page, "Back up everything");
  await tap(page, "Yes, it is saved");
  await expect(settings(page)).toContainText("Last backup");
});

test("Chromium is offered the share sheet too, with a file that it takes", async ({ page }) => {
  await stubShareSheet(page);
  await storeParty(page, "Death Clock", ["Ada"]);
  await toSettings(page);
  await endSharingWith(page, "NotAllowedError");
  await download(page, "Share a backup");
  await endSharingWith(page, null);
  await tap(page, "Share it instead");
  await expect.poll(() => shared(page)).toBeTruthy();
  // Windows reports a share as made even when its sheet was cancelled.
  await expect(settings(page)).toContainText("No backup yet");
  await tap(page, "Yes, it is saved");
  await expect(settings(page)).toContainText("Last backup");
  expect((await shared(page)).name).toMatch(/\.txt$/);
});

test("a link that opens in an iPhone's Safari says to paste it into the app", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await storeParty(page, "Death Clock", ["Ada"]);
  await tap(page, "Manage Ada", "Share a link");
  const link = await field(page, "Link").inputValue();
  await page.goto(link);
  await expect(region(page, "A shared character")).not.toContainText("paste it");
  await poseAsPhone(page, false);
  await reload(page);
  await expect(region(page, "A shared character")).toContainText(/installed app.*paste it/);
  await tap(page, "Copy the link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test.describe(() => {
  test.use({ userAgent: MAC_SAFARI });

  test("Safari on a Mac is told about the seven days", async ({ page }) => {
    await openApp(page);
    await expect(library(page)).toContainText(/7 days.*Add to Dock/);
  });
});

test("a screen that Safari would not hold after a reload is held at the next tap", async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("mettle:awake", "1");
    window.requests = [];
    let tapped = false;
    addEventListener("pointerdown", () => (tapped = true), true);
    navigator.wakeLock.request = async () => {
      window.requests.push(tapped);
      if (!tapped) throw new DOMException("", "NotAllowedError");
      return { released: false, release: async () => {} };
    };
  });
  await openApp(page);
  await tap(page, "Try Brannoc");
  await button(page, "7").click();
  expect(await page.evaluate(() => window.requests)).toEqual([false, true]);
});

test("a dialog's field stays above an iPhone's keyboard, which leaves the page as tall", async ({
  page,
}) => {
  const ABOVE_KEYBOARD = 330;
  await readyMade(page, "Brannoc");
  await go(page, "Gear");
  await tap(page, "Rations");
  await field(page, "Note").focus();
  await page.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
  }, ABOVE_KEYBOARD);
  const isOnTop = (input, limit) => {
    const { left, bottom } = input.getBoundingClientRect();
    return bottom <= limit && document.elementFromPoint(left + 20, bottom - 5) === input;
  };
  await expect.poll(() => field(page, "Note").evaluate(isOnTop, ABOVE_KEYBOARD)).toBe(true);
});

test("the Enter that confirms a Japanese word in Safari does nothing else", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await tap(page, "Add to the party");
  const name = field(page, "Player's name");
  await name.fill("さくら");
  await name.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(name).toHaveValue("さくら");
  await name.press("Enter");
  await expect(name).toHaveValue("");
});
