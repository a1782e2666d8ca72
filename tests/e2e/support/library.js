// What is stored on the device, and the files that go in and out.

import { readFile } from "node:fs/promises";
import { removeFromDatabase, wipeDatabase } from "./database.js";
import { expect, hurry, openApp } from "./fixtures.js";
import { readyMade, region, reload, starting, tap } from "./sheet.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {"Unbound Tales" | "Death Clock"} Game */

/** The ready-made character of each game. */
export const READY_MADE = /** @type {const} */ ({
  "Unbound Tales": "Brannoc",
  "Death Clock": "Ysolde",
});

/** @param {string} id */
export const keyOf = (id) => `mettle:doc:${id}`;

/**
 * @param {any} document a stored character
 * @returns {any} its sheet, whichever game it is of
 */
export const sheetOf = (document) => Object.values(document.content.Character)[0];

/**
 * @param {Page} page
 * @returns {Promise<Record<string, string>>} the text of each stored document, by key
 */
export function storedTexts(page) {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(":doc:"))),
  );
}

/**
 * @param {Page} page
 * @returns {Promise<any[]>} without their revisions, which every write changes
 */
export async function storedDocuments(page) {
  return Object.values(await storedTexts(page)).map((text) => ({
    ...JSON.parse(text),
    revision: undefined,
  }));
}

/**
 * Stores copies of a game's ready-made character, and ends on the list. Each one's id is its name.
 * @param {Page} page
 * @param {Game} game
 * @param {Record<string, (sheet: any) => void> | string[]} party names, or a change for each
 */
export async function storeParty(page, game, party) {
  await readyMade(page, READY_MADE[game]);
  const id = new URL(page.url()).hash.split("/")[2];
  const original = (await storedTexts(page))[keyOf(id)];
  const entries = Array.isArray(party) ? party.map((name) => [name]) : Object.entries(party);
  const copies = entries.map(([name, change]) => {
    const copy = { ...JSON.parse(original), id: name, revision: undefined };
    sheetOf(copy).profile.name = name;
    change?.(sheetOf(copy));
    return [keyOf(name), JSON.stringify(copy)];
  });
  await removeFromDatabase(page, id);
  await page.evaluate(
    ([key, copies]) => {
      localStorage.removeItem(key);
      for (const [key, text] of copies) localStorage.setItem(key, text);
      history.replaceState(null, "", "#/");
    },
    [keyOf(id), copies],
  );
  await reload(page);
}

/**
 * Opens another tab of the same browser.
 * @param {Page} page
 * @param {string} [address]
 * @returns {Promise<Page>}
 */
export async function anotherTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await hurry(tab);
  await openApp(tab, address);
  return tab;
}

/**
 * Leaves the browser as a new device would be, on the given screen.
 * @param {Page} page
 * @param {string} [address]
 */
export async function wipeDevice(page, address = "./") {
  // From a page that is not the app, which would notice and store its characters again.
  await page.goto("./manifest.json");
  await page.evaluate(() => localStorage.clear());
  await wipeDatabase(page);
  await openApp(page, address);
}

/**
 * Fills localStorage to its real quota with another site's data.
 * @param {Page} page
 * @param {number} [room] how many characters to leave free
 */
export function fillStorage(page, room = 0) {
  return page.evaluate((room) => {
    let fits = 0;
    for (let step = 1 << 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("another-site", "x".repeat(fits + step));
        fits += step;
      } catch {
        // Too much: try half as much more.
      }
    }
    localStorage.setItem("another-site", "x".repeat(fits - room));
  }, room);
}

/**
 * From the next load on, refuses localStorage as a browser does that blocks site data.
 * @param {Page} page
 */
export function blockStorage(page) {
  return page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
}

/** @param {Page} page */
export const freeStorage = (page) => page.evaluate(() => localStorage.removeItem("another-site"));

/**
 * From the next load on, has the browser give this answer, and counts the times that it is asked.
 * @param {Page} page
 * @param {boolean} granted
 */
export const answerPersistence = (page, granted) =>
  page.addInitScript((granted) => {
    window.asked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => {
      window.asked += 1;
      return granted;
    };
  }, granted);

/**
 * From the next load on, has a touch screen.
 * @param {Page} page
 * @param {boolean | undefined} standalone on an iPhone, whether this is the installed app
 */
export const poseAsPhone = (page, standalone) =>
  page.addInitScript((standalone) => {
    Object.defineProperties(navigator, {
      standalone: { value: standalone },
      maxTouchPoints: { value: 5 },
    });
  }, standalone);

/** @param {Page} page */
export const library = (page) => region(page, "Characters and encounters");

/** @param {Page} page */
export const settings = (page) => region(page, "Settings");

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Locator} the list's link to a character or an encounter
 */
export const listed = (page, name) => library(page).getByRole("link", { name: starting(name) });

/**
 * Goes to the list without loading the page again.
 * @param {Page} page
 */
export async function toList(page) {
  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await expect(library(page)).toBeVisible();
}

/**
 * Goes to Settings from a sheet, an encounter or the list.
 * @param {Page} page
 */
export async function toSettings(page) {
  if (new URL(page.url()).hash.length > 2) await toList(page);
  await page.getByRole("link", { name: "Settings", exact: true }).click();
  await expect(settings(page)).toBeVisible();
}

/**
 * Taps buttons, the last of which starts a download.
 * @param {Page} page
 * @param {...string} labels
 * @returns {Promise<{ name: string, text: string }>}
 */
export async function download(page, ...labels) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, ...labels)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/**
 * Picks a file on the Import screen.
 * @param {Page} page
 * @param {string | Buffer} contents
 * @param {string} [name]
 */
export function chooseFile(page, contents, name = "character.json") {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return page.getByLabel("Choose a file").setInputFiles(file);
}

/**
 * A frozen background tab misses these events, so nothing may depend on them.
 * @param {Page} page
 */
export const missStorageEvents = (page) =>
  page.context().addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });

/**
 * One tab's write reaches another's process a moment later.
 * @param {Page} tab
 * @param {string} text
 */
export const written = (tab, text) =>
  tab.waitForFunction((text) => Object.values(localStorage).join().includes(text), text);
