// One device's way to the relays: a proxy for its sockets, which a test can cut.

import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";

/** @typedef {import("node:stream").Duplex} Socket */

/**
 * @typedef {object} Network
 * @property {{ server: string, bypass: string }} proxy for the device's browser context
 * @property {(options?: { silently?: boolean }) => void} cut ends every socket, and refuses new
 * ones. Cut silently, a socket looks open for ever and carries nothing, as on iOS
 * @property {() => void} restore takes new sockets again
 * @property {() => Promise<void>} close
 */

/**
 * @param {string} siteUrl reached directly, so that a page can reload while its sockets are cut
 * @returns {Promise<Network>}
 */
export async function startNetwork(siteUrl) {
  /** @type {Map<Socket, Socket>} The relay's end of each socket, by the browser's. */
  const tunnels = new Map();
  let reachable = true;

  const server = createServer((_, response) => response.writeHead(403).end());
  server.on("connect", (request, browser) => {
    browser.on("error", () => browser.destroy());
    const port = request.url?.match(/^(?:127\.0\.0\.1|localhost):(\d+)$/)?.[1];
    if (!reachable || !port) return browser.destroy();
    const relay = connect({ host: "127.0.0.1", port: Number(port), noDelay: true }, () => {
      browser.write("HTTP/1.1 200 OK\r\n\r\n");
      browser.pipe(relay).pipe(browser);
    });
    tunnels.set(browser, relay);
    relay.on("error", () => browser.destroy());
    browser.on("close", () => {
      relay.destroy();
      tunnels.delete(browser);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  /** @type {Network["cut"]} */
  function cut({ silently = false } = {}) {
    reachable = false;
    for (const [browser, relay] of tunnels) {
      relay.unpipe(browser);
      browser.unpipe(relay).resume();
      relay.destroy();
      if (!silently) browser.destroy();
    }
  }

  return {
    // Chromium goes past a proxy for loopback, unless the first rule here forbids that.
    proxy: { server: `http://127.0.0.1:${port}`, bypass: `<-loopback>,${new URL(siteUrl).host}` },
    cut,
    restore() {
      reachable = true;
    },
    async close() {
      cut();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
