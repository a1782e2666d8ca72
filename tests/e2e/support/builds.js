// Helpers for tests of the offline copy and of updates.

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { appStarted } from "./fixtures.js";
import { DIST } from "./server.js";

/** The version of the build that `writeNextBuild` makes. */
export const NEXT_VERSION = "the-next-build";

/**
 * Copies the release under another version, which is all that makes a build new to a browser.
 * @param {string} folder
 * @returns {Promise<string>} the folder
 */
export async function writeNextBuild(folder) {
  await cp(DIST, folder, { recursive: true });
  const page = await readFile(join(DIST, "index.html"), "utf8");
  const [, version] = page.match(/name="mettle-build" content="(\w+)"/);
  for (const name of ["index.html", "sw.js"]) {
    const text = await readFile(join(DIST, name), "utf8");
    await writeFile(join(folder, name), text.replaceAll(version, NEXT_VERSION));
  }
  return folder;
}

/**
 * @param {import("@playwright/test").Page} page
 * @returns {import("@playwright/test").Locator} the tag whose `content` is the running version
 */
export const buildTag = (page) => page.locator('meta[name="mettle-build"]');

/**
 * Waits until the site is stored and would open with no network.
 * @param {import("@playwright/test").Page} page
 */
export async function offlineReady(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/**
 * Has the browser look for a new build, and waits for the download to end.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<ServiceWorkerState>} "installed" if it is whole, "redundant" if it failed
 */
export function downloadUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

/**
 * Reloads with the server unreachable and the HTTP cache empty, leaving only our own copy.
 * @param {import("@playwright/test").Page} page
 * @param {import("./server.js").Site} site
 */
export async function reloadOffline(page, site) {
  site.drop(/./);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.reload();
  await appStarted(page);
}
