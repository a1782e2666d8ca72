// The switch that keeps the screen awake.

import { expect, openApp, test } from "./support/fixtures.js";
import { alertSaying, field, reload } from "./support/sheet.js";

const awake = (page) => field(page, "Keep the screen awake");
const expectLocks = (page, count) =>
  expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);

test("the screen is held while the switch is on, through reloads and absences", async ({
  page,
}) => {
  // A headless browser has no screen to hold.
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => void window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  await openApp(page, "./#/settings");
  await expect(awake(page)).not.toBeChecked();
  await expectLocks(page, 0);
  await awake(page).check();
  await expectLocks(page, 1);

  await reload(page);
  await expect(awake(page)).toBeChecked();
  await expectLocks(page, 1);

  // The browser lets go of it whenever the page is hidden.
  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectLocks(page, 1);
  await awake(page).uncheck();
  await expectLocks(page, 0);
});

test("a browser that refuses to hold the screen is not passed over in silence", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await openApp(page, "./#/settings");
  await awake(page).click();
  await expect(alertSaying(page, "screen")).toBeVisible();
});
