// Import `test` and `expect` from here for a test of several devices and their relays.

import { Device } from "./device.js";
import { test as base, expect, hurry, seedDice, shortenTimers } from "./fixtures.js";
import { startRelay } from "./relays.js";
import { DESKTOP } from "./sheet.js";

export { expect };

/** Chromium logs this by itself when a relay is down, or a device is asleep. */
const FAILED_SOCKET = /^console error: WebSocket connection to 'ws:\/\/127\.0\.0\.1:\d+\/' failed/;

export const test = base.extend({
  // Pacing and retries are timers, which must take their true time.
  shortTimers: false,

  // `await addRelay(options)` starts a relay, and adds it to the site's relays.json.
  addRelay: async ({ site, errors }, use) => {
    errors.allow(FAILED_SOCKET);
    const relays = [];
    await use(async (options) => {
      const relay = await startRelay(options);
      relays.push(relay);
      site.listRelays(relays.map(({ url }) => url));
      return relay;
    });
    await Promise.all(relays.map((relay) => relay.stop()));
  },

  // `await addDevice()` is a phone, and `addDevice({ desktop: true })` a computer, each with its
  // own storage and dice. Other options go to Playwright's `newContext`.
  addDevice: async ({ browser, baseURL, errors, shortTimers }, use) => {
    errors.allow(FAILED_SOCKET);
    const devices = [];
    // The test's own `page` has the first seed.
    let lastSeed = 1;
    await use(async ({ desktop = false, seed = ++lastSeed, ...options } = {}) => {
      const size = desktop ? { viewport: DESKTOP } : {};
      const device = await Device.open(browser, baseURL, { ...size, ...options });
      devices.push(device);
      await errors.watch(device.context);
      await device.context.addInitScript(seedDice, seed);
      if (shortTimers) await device.context.addInitScript(shortenTimers);
      await hurry(device.page);
      return device;
    });
    await Promise.all(devices.map((device) => device.close()));
  },
});
