// What every measurement shares: a fresh browser profile, and the statistics.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/e2e/support/chromium.js";
import { installPlayer } from "./player.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").CDPSession} Devtools */
/** @typedef {[what: string, measured: string, target?: string]} Row */

/** The built one-button page that Mettle is measured against. */
export const FLOOR = join(import.meta.dirname, "../target/floor");
export const LAYOUTS = {
  phone: { width: 360, height: 640 },
  desktop: { width: 1280, height: 800 },
};
export const SLOW_CPU = { rate: 4 };

/**
 * Gives `use` a tab that has visited nothing, and closes it afterwards.
 * @template T
 * @param {Browser} browser
 * @param {(page: Page, devtools: Devtools) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function inFreshTab(browser, use) {
  return inTabOf(await browser.newContext({ viewport: LAYOUTS.phone }), use);
}

/**
 * The same in a browser of its own, whose storage is on the disk and not only in memory.
 * @template T
 * @param {(page: Page, devtools: Devtools) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function inProfileOnDisk(use) {
  const profile = await mkdtemp(join(tmpdir(), "mettle-bench-"));
  const options = { ...chromiumOptions(), viewport: LAYOUTS.phone };
  try {
    return await inTabOf(await chromium.launchPersistentContext(profile, options), use);
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}

/**
 * @template T
 * @param {import("@playwright/test").BrowserContext} context
 * @param {(page: Page, devtools: Devtools) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function inTabOf(context, use) {
  try {
    await context.addInitScript(installPlayer);
    const page = await context.newPage();
    return await use(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/**
 * Loads an address afresh, and waits until its page can be used.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>} how many milliseconds that took
 */
export async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => player.usable);
}

/**
 * By nearest rank.
 * @param {number[]} samples
 * @param {number} percent
 */
export const percentile = (samples, percent) =>
  samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${Math.round(milliseconds).toLocaleString("en")} ms`;

/** @param {number} bytes */
export const kB = (bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} kB`;

/** @type {(time: number, against: number) => string} */
export const ratio = (time, against) => `${(time / against).toFixed(2)} ×`;
