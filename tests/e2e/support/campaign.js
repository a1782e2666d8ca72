// What a GM does in a campaign.

import { expect, openApp } from "./fixtures.js";
import { dialog, fill, go, region, starting, tap } from "./sheet.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
export const overview = (page) => region(page, "Party and scenes");

/** @param {Page} page */
export const scenes = (page) => page.getByRole("list", { name: "Scenes" }).getByRole("link");

/** @param {Page} page */
export const sessions = (page) => page.getByRole("article");

/**
 * Opens the app in the first scene of a ready-made campaign.
 * @param {Page} page
 * @param {"Ashfall" | "The Fen Road"} name Unbound Tales or Death Clock
 */
export async function readyMadeCampaign(page, name) {
  await openApp(page);
  await tap(page, `Run ${name}`);
  await expect(region(page, "Combatants")).toBeVisible();
}

/**
 * Goes to the party and the scenes, from a fight or from one of the campaign's pages.
 * @param {Page} page
 */
export async function toOverview(page) {
  const back = page.getByRole("link", { name: "Back", exact: true });
  await expect(overview(page).or(back)).toBeVisible();
  if (await back.isVisible()) await back.click();
  await expect(overview(page)).toBeVisible();
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function openScene(page, name) {
  await toOverview(page);
  await page.getByRole("link", { name: starting(name) }).click();
  await expect(region(page, "Scene").getByRole("heading", { name })).toBeVisible();
}

/**
 * Adds a scene, and stays on it.
 * @param {Page} page
 * @param {string} name
 * @param {string} notes
 */
export async function addScene(page, name, notes) {
  await toOverview(page);
  await tap(page, "Add a scene");
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("");
  await fill(region(page, "Scene"), { Name: name, Notes: notes });
  await tap(page, "Done");
}

/**
 * @param {Page} page
 * @param {string} loot as it is typed
 */
export async function addLoot(page, loot) {
  await tap(page, "Add loot");
  await fill(page, { "Coins and items": loot });
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toBeHidden();
}

/**
 * Copies the newest session's recap.
 * @param {Page} page
 * @returns {Promise<string>} without its heading
 */
export async function copiedRecap(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await toOverview(page);
  await go(page, "Sessions");
  await tap(sessions(page).first(), "Recap for the players");
  await tap(page, "Copy the recap");
  await expect(dialog(page)).toContainText("The recap is copied.");
  const recap = await page.evaluate(() => navigator.clipboard.readText());
  await tap(page, "Done");
  return recap.slice(recap.indexOf("\n\n") + 2);
}
