// Import `test` and `expect` from here. Each test then has a server of its own, and fails on a
// console error, an uncaught error, a CSP violation or a request to another origin, in any tab.

import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.close();
  },

  baseURL: ({ site }, use) => use(site.url),

  // A control's place takes no second tap for a moment, and a test taps far faster than a player.
  // So short timers and animations end at once, unless a test is about that moment.
  shortTimers: [true, { option: true }],

  context: async ({ context, shortTimers }, use) => {
    await context.addInitScript(seedDice, 1);
    if (shortTimers) await context.addInitScript(shortenTimers);
    await use(context);
  },

  page: async ({ page, shortTimers }, use) => {
    if (shortTimers) await hurry(page);
    await use(page);
  },

  // A test that provokes an error on purpose names it with `errors.allow(/pattern/)`.
  // `errors.watch(context)` holds another browser context to the same.
  errors: [
    async ({ context, baseURL }, use) => {
      const { origin } = new URL(baseURL);
      const seen = [await watchForErrors(context, origin)];
      /** @type {RegExp[]} */
      const allowed = [];
      await use({
        allow: (/** @type {RegExp} */ pattern) => allowed.push(pattern),
        watch: async (other) => seen.push(await watchForErrors(other, origin)),
      });
      const unexpected = seen
        .flat()
        .filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],

  // Makes the app panic: Leptos unwraps each element that it asks for, and the next is refused.
  crash: ({ page, errors }, use) =>
    use(async (cause = "No element can be made") => {
      errors.allow(/panicked at|unreachable/);
      await page.evaluate((cause) => {
        document.createElement = () => {
          delete document.createElement;
          throw new Error(cause);
        };
        location.hash = "#/new";
      }, cause);
      await expect(page.getByRole("heading", { name: "Mettle has stopped" })).toBeVisible();
    }),
});

/**
 * Plays animations at once. A new panel ignores taps for a moment, which adds up in a long fight.
 * @param {import("@playwright/test").Page} page
 */
export async function hurry(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1000 });
}

/** Runs in the page. */
export function shortenTimers() {
  const wait = window.setTimeout;
  window.setTimeout = (then, delay, ...rest) => wait(then, delay < 1000 ? 0 : delay, ...rest);
}

/**
 * Runs in the page. Its dice then fall the same way in every run, so no test passes by luck.
 * @param {number} seed above 0
 */
export function seedDice(seed) {
  const random = crypto.getRandomValues.bind(crypto);
  let state = seed;
  crypto.getRandomValues = (bytes) => {
    // A die takes four bytes. Ids and keys take more, and must differ between tabs and devices.
    if (bytes.length !== 4) return random(bytes);
    state = (state * 48_271) % 2_147_483_647;
    new DataView(bytes.buffer, bytes.byteOffset).setUint32(0, state, true);
    return bytes;
  };
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} origin the only one that may be contacted
 * @returns {Promise<string[]>} a list that grows as errors happen
 */
export async function watchForErrors(context, origin) {
  /** @type {string[]} */
  const errors = [];
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`console error: ${message.text()}`);
  });
  context.on("weberror", (error) => errors.push(`page error: ${error.error()}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) errors.push(`another origin: ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`CSP violation: ${event.effectiveDirective} blocked ${event.blockedURI}`);
    });
  });
  return errors;
}

/**
 * Opens the app, and waits until it has started.
 * @param {import("@playwright/test").Page} page
 * @param {string} [address] relative to the site, such as a `#` route
 */
export async function openApp(page, address = "./") {
  await page.goto(address);
  await appStarted(page);
}

/** @param {import("@playwright/test").Page} page */
export async function appStarted(page) {
  await expect(page.locator("#splash, #crash")).toHaveCount(0);
}
