// A phone or a computer at the table: a browser context whose sockets a test can cut.

import { startNetwork } from "./network.js";

/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */
/** @typedef {import("./network.js").Network} Network */

export class Device {
  #network;

  /**
   * @param {BrowserContext} context
   * @param {import("@playwright/test").Page} page
   * @param {Network} network
   */
  constructor(context, page, network) {
    this.context = context;
    this.page = page;
    this.#network = network;
  }

  /**
   * Opens one empty tab, with nothing stored. Its caller must `close` the device.
   * @param {import("@playwright/test").Browser} browser
   * @param {string} siteUrl
   * @param {import("@playwright/test").BrowserContextOptions} [options]
   */
  static async open(browser, siteUrl, options) {
    const network = await startNetwork(siteUrl);
    const context = await browser.newContext({
      baseURL: siteUrl,
      ...options,
      proxy: network.proxy,
    });
    return new Device(context, await context.newPage(), network);
  }

  /**
   * Hides its tabs and cuts its sockets. Their timers go on, and no new socket gets through.
   * @param {{ silently?: boolean }} [options] `silently` leaves the dead sockets looking open
   */
  async sleep(options) {
    this.#network.cut(options);
    await this.#inEachTab(showOrHide, false);
  }

  async wake() {
    this.#network.restore();
    await this.#inEachTab(showOrHide, true);
  }

  /** Cuts its sockets, with its tabs still in use. A tab that reloads believes it is online. */
  async goOffline() {
    this.#network.cut();
    await this.#inEachTab(announceNetwork, false);
  }

  async goOnline() {
    this.#network.restore();
    await this.#inEachTab(announceNetwork, true);
  }

  async close() {
    await this.context.close();
    await this.#network.close();
  }

  /**
   * @param {(state: boolean) => void} tell
   * @param {boolean} state
   */
  async #inEachTab(tell, state) {
    await Promise.all(this.context.pages().map((page) => page.evaluate(tell, state)));
  }
}

/**
 * Runs in the page. A headless tab is otherwise always visible.
 * @param {boolean} visible
 */
function showOrHide(visible) {
  Object.defineProperties(document, {
    hidden: { value: !visible, configurable: true },
    visibilityState: { value: visible ? "visible" : "hidden", configurable: true },
  });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

/**
 * Runs in the page.
 * @param {boolean} online
 */
function announceNetwork(online) {
  Object.defineProperty(navigator, "onLine", { value: online, configurable: true });
  dispatchEvent(new Event(online ? "online" : "offline"));
}
