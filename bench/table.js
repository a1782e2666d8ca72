// A GM and players on their own phones, with a real relay between them on loopback.

import { Device } from "../tests/e2e/support/device.js";
import { startRelay } from "../tests/e2e/support/relays.js";
import { serve } from "../tests/e2e/support/server.js";
import { inFreshTab, inProfileOnDisk, LAYOUTS, visit } from "./lab.js";
import { installPlayer } from "./player.js";
import { veteran } from "./scenes.js";

/** @typedef {import("./lab.js").Browser} Browser */
/** @typedef {import("./lab.js").Page} Page */
/** @typedef {import("../tests/e2e/support/relays.js").Relay} Relay */
/** @typedef {{ name: string, device: Device, page: Page }} Phone */
/** @typedef {{ gm: Page, phones: Phone[], relay: Relay }} Table */

/** The first three take the places of Ashfall's ready-made party. */
const NAMES = ["Brannoc", "Wren", "Odo", "Ada", "Tam", "Edda"];
/** Long enough to be let in through a relay with a limit. */
const JOINING_MS = 120_000;

export const FULL_STAMINA = 40;

/** @type {(page: Page, ...buttons: string[]) => Promise<void>} */
export const press = (page, ...buttons) =>
  page.evaluate((buttons) => player.press(...buttons), buttons);

/**
 * @param {Page} page
 * @returns {Promise<string>} the stored text of the open character or campaign
 */
export const storedText = (page) => page.evaluate(() => localStorage[player.key()]);

/**
 * Has each phone join Ashfall as a copy of one character, and leaves the GM in its first scene.
 * @param {Table} table
 * @param {string} url
 * @param {string} character as it is stored
 */
async function seatEveryone({ gm, phones }, url, character) {
  await gm.setViewportSize(LAYOUTS.desktop);
  await visit(gm, url);
  for (const name of ["Run Ashfall", "Encounter menu", "Invite players"]) {
    await gm.getByRole("button", { name }).click();
  }
  await gm.getByRole("img", { name: "QR code" }).waitFor();
  const link = await gm.getByRole("textbox", { name: "Link" }).inputValue();
  for (const { name, page } of phones) {
    await visit(page, url);
    const copy = { ...JSON.parse(character.replaceAll("Brannoc", name)), id: name };
    await page.evaluate((copy) => {
      localStorage[`mettle:doc:${copy.id}`] = JSON.stringify(copy);
    }, copy);
    await visit(page, link);
    await page.getByRole("button", { name: `Join as ${name}` }).click();
    await gm.getByRole("button", { name: `Let in ${name}` }).click();
  }
  await gm.getByRole("link", { name: "Back", exact: true }).click();
  await gm.getByRole("region", { name: "Combatants" }).waitFor();
  for (const { page } of phones) {
    await page.getByRole("button", { name: "The table" }).waitFor({ timeout: JOINING_MS });
  }
}

/**
 * Gives `use` a table whose characters have full histories, and closes it afterwards. The GM's
 * storage is on the disk, since nothing is sent until it is committed.
 * @template T
 * @param {Browser} browser
 * @param {{ players: number, eventsPerMinute?: number }} options
 * @param {(table: Table) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function atTable(browser, { players, eventsPerMinute }, use) {
  const [site, relay] = [await serve(), await startRelay({ eventsPerMinute })];
  site.listRelays([relay.url]);
  /** @type {Phone[]} */
  const phones = [];
  try {
    const character = await inFreshTab(browser, async (page) => {
      await veteran(page, site.url);
      return storedText(page);
    });
    for (const name of NAMES.slice(0, players)) {
      const device = await Device.open(browser, site.url, { viewport: LAYOUTS.phone });
      phones.push({ name, device, page: device.page });
      await device.context.addInitScript(installPlayer);
    }
    return await inProfileOnDisk(async (gm) => {
      const table = { gm, phones, relay };
      await seatEveryone(table, site.url, character);
      return use(table);
    });
  } finally {
    for (const { device } of phones) await device.close();
    await relay.stop();
    await site.close();
  }
}
