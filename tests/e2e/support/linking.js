// One person's devices, linked.

import { expect, openApp } from "./fixtures.js";
import { field, tap } from "./sheet.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
export const devices = (page) => page.getByRole("list", { name: "Linked devices" });

/**
 * @param {Page} page
 * @param {string} name
 */
export const deviceRow = (page, name) =>
  devices(page).getByRole("listitem").filter({ hasText: name });

/** @param {Page} page */
export const banners = (page) => page.getByRole("complementary");

/**
 * Changes the address without loading the page again.
 * @param {Page} page
 * @param {string} hash
 */
export async function jumpTo(page, hash) {
  if (page.url() === "about:blank") await openApp(page, `./${hash}`);
  else await page.evaluate((hash) => (location.hash = hash), hash);
}

/**
 * @param {Page} page
 * @param {string} name what to call this device
 * @returns {Promise<string>} the link
 */
export async function showCode(page, name) {
  await jumpTo(page, "#/devices");
  await field(page, "This device's name").fill(name);
  await tap(page, "Show a code");
  await expect(field(page, "Link")).toHaveValue(/#\/link\/./);
  return field(page, "Link").inputValue();
}

/**
 * Pastes a code, and confirms on this device.
 * @param {Page} page
 * @param {string} name what to call this device
 * @param {string} link
 */
export async function answerCode(page, name, link) {
  await jumpTo(page, "#/devices");
  await field(page, "This device's name").fill(name);
  await field(page, "The other device's code").fill(link);
  await tap(page, /^Link$/);
}

/**
 * Links two devices, and leaves both up to date on their lists.
 * @param {Record<string, Page>} pages the two by name, of which the first shows the code
 */
export async function link(pages) {
  const [[showerName, shower], [name, page]] = Object.entries(pages);
  await answerCode(page, name, await showCode(shower, showerName));
  await tap(shower, /^Link$/);
  await expect(deviceRow(page, showerName)).toContainText("Up to date", { timeout: 30_000 });
  await expect(deviceRow(shower, name)).toContainText("Up to date", { timeout: 30_000 });
}
