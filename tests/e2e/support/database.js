// The app's IndexedDB, read and spoiled from outside.

import { expect } from "./fixtures.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Runs in the page.
 * @param {{ stores: string[], remove?: string }} request
 * @returns {Promise<Record<string, string>>} what the first store then holds, by key
 */
async function visitStores({ stores, remove }) {
  const answer = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if ((await indexedDB.databases()).length === 0) return {};
  const database = await answer(indexedDB.open("mettle"));
  const transaction = database.transaction(stores, remove ? "readwrite" : "readonly");
  if (remove) for (const name of stores) transaction.objectStore(name).delete(remove);
  const first = transaction.objectStore(stores[0]);
  const [keys, values] = await Promise.all([first.getAllKeys(), first.getAll()].map(answer));
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/**
 * @param {Page} page
 * @param {"documents" | "log"} [store]
 * @returns {Promise<Record<string, string>>} its texts, by key
 */
export const databaseTexts = (page, store = "documents") =>
  page.evaluate(visitStores, { stores: [store] });

/**
 * Waits until some document in the database has this text.
 * @param {Page} page
 * @param {string} text
 */
export const committed = (page, text) =>
  expect
    .poll(
      async () =>
        Object.values(await databaseTexts(page))
          .join()
          .includes(text),
      { intervals: [10, 50, 100] },
    )
    .toBe(true);

/**
 * Takes a document out of the database, as though it had never been there.
 * @param {Page} page
 * @param {string} id
 */
export async function removeFromDatabase(page, id) {
  await committed(page, `"id":"${id}"`);
  await page.evaluate(visitStores, { stores: ["documents", "index"], remove: id });
}

/** @param {Page} page */
export const wipeDatabase = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => (indexedDB.deleteDatabase("mettle").onsuccess = () => resolve())),
  );

/**
 * From the next load on, in every tab, the database is refused or never answers.
 * A page that sets `window.databaseWorks` has it back.
 * @param {Page} page
 * @param {"blocked" | "hanging"} [how]
 */
export const spoilDatabase = (page, how = "blocked") =>
  page.context().addInitScript((how) => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...request) => {
      if (window.databaseWorks) return open(...request);
      if (how === "blocked") throw new DOMException("Access is denied", "SecurityError");
      return new EventTarget();
    };
  }, how);
