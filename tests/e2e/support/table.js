// A GM and players on their own phones, all at one table.

import { readyMadeCampaign } from "./campaign.js";
import { select } from "./encounter.js";
import { expect, openApp } from "./fixtures.js";
import { createFromNumbers, field, go, onPad, realDice, region, tap } from "./sheet.js";

/** @typedef {import("@playwright/test").Page} Page */

/** The ready-made character of each ready-made campaign's game. */
const READY_MADE = { Ashfall: "Brannoc", "The Fen Road": "Ysolde" };

/** @param {Page} phone */
export const bar = (phone) => region(phone, "Table");

/** @param {Page} gm */
export const connection = (gm) => gm.locator(".connection");

/**
 * Runs a ready-made campaign, and leaves the GM on Invite.
 * @param {Page} gm
 * @param {keyof typeof READY_MADE} [campaign]
 * @returns {Promise<string>} the link
 */
export async function invite(gm, campaign = "Ashfall") {
  await readyMadeCampaign(gm, campaign);
  return openInvite(gm);
}

/**
 * Goes from the fight to Invite.
 * @param {Page} gm
 * @returns {Promise<string>} the link
 */
export async function openInvite(gm) {
  await tap(gm, "Encounter menu", "Invite players");
  await expect(field(gm, "Link")).toHaveValue(/#\/join\/./);
  return field(gm, "Link").inputValue();
}

/**
 * Asks to join as the ready-made character, or under any other name as a new one.
 * @param {Page} phone
 * @param {string} link
 * @param {string} name
 */
export async function askToJoin(phone, link, name) {
  await openApp(phone, link);
  if (Object.values(READY_MADE).includes(name)) await tap(phone, name);
  else {
    await go(phone, "Make a character");
    await createFromNumbers(phone, { Name: name });
  }
  await tap(phone, `Join as ${name}`);
}

/**
 * Lets in those who have asked, and takes the GM back to the fight.
 * @param {Page} gm
 * @param {Record<string, Page>} phones by the character's name
 */
export async function letIn(gm, phones) {
  for (const [name, phone] of Object.entries(phones)) {
    await tap(gm, `Let in ${name}`);
    await expect(bar(phone)).toContainText("Up to date");
  }
  await backToFight(gm);
}

/** @param {Page} gm */
export async function backToFight(gm) {
  await gm.getByRole("link", { name: "Back", exact: true }).click();
  await expect(region(gm, "Combatants")).toBeVisible();
}

/**
 * Seats players in the first scene of a ready-made campaign.
 * @param {Page} gm
 * @param {Record<string, Page>} phones by the character's name
 * @param {keyof typeof READY_MADE} [campaign]
 */
export async function sitDown(gm, phones, campaign) {
  const link = await invite(gm, campaign);
  for (const [name, phone] of Object.entries(phones)) await askToJoin(phone, link, name);
  await letIn(gm, phones);
}

/**
 * Enters damage of no type in Unbound Tales: on a sheet, or on the GM's screen for those named.
 * @param {Page} page
 * @param {number} amount
 * @param {...string} names
 */
export async function hit(page, amount, ...names) {
  await select(page, ...names);
  await onPad(page, amount, "Take");
}

/**
 * Has Brannoc attack Mire goblin 1 with real dice, which hit for 5 of its 14. No step of the GM's
 * may be on its way, since that would cancel the roll.
 * @param {Page} phone
 */
export async function strikeGoblin(phone) {
  // The first foe is picked already.
  await tap(phone, "Warhammer", "Enter my dice");
  await realDice(phone, 9, 8);
  await realDice(phone, 1, 1);
}

/**
 * Checks what a phone's view of the table says of each combatant.
 * @param {Page} phone
 * @param {Record<string, string | RegExp>} rows
 */
export async function expectView(phone, rows) {
  await tap(bar(phone), /^The (fight|table)/);
  for (const [name, says] of Object.entries(rows)) {
    const row = region(phone, "Order").getByRole("listitem").filter({ hasText: name });
    await expect(row).toContainText(says);
  }
  await tap(phone, "Close");
}

/**
 * Keeps the frames of every socket that a page opens from now on.
 * @param {Page} page
 */
export function recordSockets(page) {
  /** @type {{ opened: number, sent: string[], received: string[] }} */
  const record = { opened: 0, sent: [], received: [] };
  page.on("websocket", (socket) => {
    record.opened += 1;
    socket.on("framesent", ({ payload }) => record.sent.push(String(payload)));
    socket.on("framereceived", ({ payload }) => record.received.push(String(payload)));
  });
  return record;
}
