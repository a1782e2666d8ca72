// Takes the README's picture: a GM's screen in a fight, and two phones that have joined it.
// Usage: node tools/picture.js <file to write>

import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../tests/e2e/support/chromium.js";
import { startRelay } from "../tests/e2e/support/relays.js";
import { serve } from "../tests/e2e/support/server.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ page: Page, caption: string, kind: "computer" | "phone" }} Screen */
/** @typedef {[name: string, weapon: string, target: string]} Attack */

const COMPUTER = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 820 };
const SCALE = 1.5;
/** The app ignores a second tap on one spot for a moment. */
const BETWEEN_TAPS_MS = 450;
const PATIENCE = { timeout: 60_000 };

const FRAME_STYLE = `
  body { margin: 0; }
  main {
    display: flex; gap: 28px; width: max-content; padding: 44px 44px 30px;
    background: #3d352c; color: #efe6d5; font: 500 24px system-ui; text-align: center;
  }
  figure { margin: 0; }
  figcaption { margin-top: 20px; }
  img { display: block; height: ${COMPUTER.height}px; border: 10px solid #0c0b0a; outline: 2px solid #6b5f50; }
  .computer { border-radius: 20px; margin-right: 12px; }
  .phone { border-radius: 32px; }
`;

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const region = (page, name) => page.getByRole("region", { name, exact: true });

/**
 * Taps buttons and links in turn, each found by how its name begins. An open dialog comes first.
 * @param {Page} page
 * @param {...string} names
 */
async function tap(page, ...names) {
  for (const words of names) {
    const dialog = page.locator("dialog[open]");
    const scope = (await dialog.isVisible()) ? dialog : page;
    const name = new RegExp(`^${words}(?!\\w)`);
    await scope.getByRole("button", { name }).or(scope.getByRole("link", { name })).last().click();
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
}

/**
 * Enters real dice, so that the fight goes the same way each time.
 * @param {Page} page
 * @param {...number[]} rolls the faces of each
 */
async function enterDice(page, ...rolls) {
  for (const faces of rolls) {
    const due = region(page, "Roll due");
    for (const face of faces) {
      await due.getByRole("button", { name: String(face), exact: true }).click();
    }
    await tap(page, "Confirm");
  }
}

/**
 * Opens the ready-made campaign on a device of its own, which gives a phone that party to pick from.
 * @param {Browser} browser
 * @param {string} url
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
async function openAshfall(browser, url, options) {
  const page = await browser.newPage({
    deviceScaleFactor: SCALE,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  await page.goto(url);
  await tap(page, "Run Ashfall");
  await expect(region(page, "Combatants")).toBeVisible(PATIENCE);
  return page;
}

/**
 * @param {Page} gm
 * @param {Record<string, Page>} phones by the character's name
 */
async function join(gm, phones) {
  await tap(gm, "Encounter menu", "Invite players");
  const link = gm.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/#\/join\/./);
  for (const [name, phone] of Object.entries(phones)) {
    await phone.goto(await link.inputValue());
    await tap(phone, name, `Join as ${name}`);
    await tap(gm, `Let in ${name}`);
    await expect(region(phone, "Table")).toContainText("Up to date", PATIENCE);
  }
  await tap(gm, "Back");
}

/**
 * Has someone whom the GM plays take their turn and attack.
 * @param {Page} gm
 * @param {Attack} attack
 * @param {...number[]} rolls
 */
async function gmAttacks(gm, [name, weapon, target], ...rolls) {
  await tap(gm, `Next: ${name}`, weapon);
  await gm.getByRole("switch", { name: "Real dice" }).check();
  await region(gm, "Targets").getByRole("button", { name: target }).click();
  await enterDice(gm, ...rolls);
}

/**
 * Has a player take their turn and attack from their phone.
 * @param {Page} gm
 * @param {Page} phone
 * @param {Attack} attack
 * @param {...number[]} rolls
 */
async function playerAttacks(gm, phone, [name, weapon, target], ...rolls) {
  await tap(gm, `Next: ${name}`);
  await expect(region(phone, "Table")).toContainText("Your turn", PATIENCE);
  await tap(phone, weapon, target, "Enter my dice");
  await enterDice(phone, ...rolls);
  await expect(region(phone, "Last result")).toContainText(target, PATIENCE);
}

/** @type {(gm: Page, brannoc: Page, wren: Page) => Promise<void>} */
async function fight(gm, brannoc, wren) {
  await tap(gm, "Back", "The deep forge", "Run this scene");
  await tap(gm, "Reveal", "Roll initiative");
  await enterDice(gm, [2, 9]);
  await gmAttacks(gm, ["Mire goblin 1", "Knife", "Wren"], [9, 7], [4, 4]);
  await playerAttacks(gm, brannoc, ["Brannoc", "Warhammer", "Mire goblin 1"], [7, 5], [8, 6]);
  await gmAttacks(gm, ["Mire goblin 2", "Sling", "Odo"], [8, 6], [4, 3]);
  await playerAttacks(gm, wren, ["Wren", "Bow", "Mire goblin 2"], [7, 8], [5, 3]);
  await gmAttacks(gm, ["Hill ogre", "Greatclub", "Brannoc"], [8, 6], [9, 7]);
  await gmAttacks(gm, ["Odo", "Fire bolt", "Hill ogre"], [6, 7], [5, 4]);
  await gmAttacks(gm, ["Mire goblin 2", "Knife", "Wren"], [8, 5], [3, 4]);
  await playerAttacks(gm, brannoc, ["Brannoc", "Warhammer", "Hill ogre"], [9, 6], [8, 7]);
  await tap(wren, "The fight");
  await expect(region(wren, "Order")).toBeVisible();
  await expect(gm.getByText(/on (its|their) way/)).toHaveCount(0, PATIENCE);
  await expect(region(gm, "Forecast")).toHaveAttribute("aria-busy", "false", PATIENCE);
}

/** @param {Screen} screen */
async function framed({ page, caption, kind }) {
  // Nothing should look pointed at.
  await page.mouse.move(0, 0);
  const image = (await page.screenshot({ animations: "disabled" })).toString("base64");
  return `<figure>
    <img class="${kind}" src="data:image/png;base64,${image}"><figcaption>${caption}</figcaption>
  </figure>`;
}

/**
 * @param {Browser} browser
 * @param {Screen[]} screens from left to right
 * @param {string} path
 */
async function compose(browser, screens, path) {
  const figures = await Promise.all(screens.map(framed));
  const page = await browser.newPage({ deviceScaleFactor: SCALE });
  await page.setContent(`<style>${FRAME_STYLE}</style><main>${figures.join("")}</main>`);
  await page.getByRole("main").screenshot({ path });
}

const [path] = process.argv.slice(2);
if (!path) throw new Error("Usage: node tools/picture.js <file to write>");

const [site, relay] = [await serve(), await startRelay()];
site.listRelays([relay.url]);
const browser = await chromium.launch(chromiumOptions());
try {
  const phone = { viewport: PHONE, isMobile: true, hasTouch: true };
  const gm = await openAshfall(browser, site.url, { viewport: COMPUTER });
  const brannoc = await openAshfall(browser, site.url, phone);
  const wren = await openAshfall(browser, site.url, { ...phone, colorScheme: "dark" });
  await join(gm, { Brannoc: brannoc, Wren: wren });
  await fight(gm, brannoc, wren);
  /** @type {Screen[]} */
  const screens = [
    { page: gm, kind: "computer", caption: "The GM runs the fight" },
    { page: brannoc, kind: "phone", caption: "Brannoc attacks" },
    { page: wren, kind: "phone", caption: "Wren sees it land" },
  ];
  await compose(browser, screens, path);
} finally {
  await browser.close();
  await relay.stop();
  await site.close();
}
