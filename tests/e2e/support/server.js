// A plain static host, like GitHub Pages: a sub-path, ten minutes of HTTP caching, and gzip.
// It keeps tests from public relays: it never serves the shipped list of them, and it forbids the
// page any socket but to loopback.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

/** The release under test. */
export const DIST = resolve(process.env.METTLE_DIST || join(import.meta.dirname, "../../../dist"));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const REPORTS = "/refused-connections";
/** A browser applies this as well as the page's own policy, and reports what it refuses. */
const LOOPBACK_ONLY = [
  "connect-src 'self' ws://127.0.0.1:* ws://localhost:* wss://127.0.0.1:* wss://localhost:*",
  `report-uri ${REPORTS}`,
].join("; ");

/** @type {Map<string, Buffer>} A host compresses a file once, and not for each visitor. */
const gzipped = new Map();

/**
 * @typedef {object} Site
 * @property {string} url the address of the page, ending in a slash
 * @property {string[]} requests each file asked for so far, relative to `url`
 * @property {(folder: string) => void} switchTo serves another folder from now on
 * @property {(which: RegExp | null) => void} drop cuts the connection for matching files
 * @property {() => void} stripSlash serves the page with no slash after its folder, and only there
 * @property {(addresses: string[]) => void} listRelays sets relays.json, which begins empty
 * @property {string[]} refused each address beyond loopback that a page has tried to connect to
 * @property {() => Promise<void>} close fails if any was refused
 */

/**
 * Serves a folder on a free loopback port.
 * @param {{ folder?: string, base?: string, gzip?: boolean }} [options] `base` begins and ends with
 * a slash. Only a measurement needs `gzip`
 * @returns {Promise<Site>}
 */
export async function serve({ folder = DIST, base = "/games/mettle/", gzip = false } = {}) {
  /** @type {string[]} */
  const requests = [];
  /** @type {RegExp | null} */
  let dropped = null;
  let slashless = false;
  /** @type {string[]} */
  let relays = [];
  /** @type {string[]} */
  const refused = [];

  const server = createServer(async (request, response) => {
    // Parsing resolves any "..", so a path that still begins with the base is inside the folder.
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    // Browsers ask for this on any page that is not the app, and log an error if it is missing.
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    if (pathname === REPORTS) {
      const report = /** @type {any} */ (await json(request).catch(() => null));
      refused.push(report?.["csp-report"]?.["blocked-uri"] ?? "an unknown address");
      return response.writeHead(204).end();
    }
    const bare = base.slice(0, -1);
    if (slashless && pathname === base) return response.writeHead(302, { location: bare }).end();
    if (!pathname.startsWith(base) && !(slashless && pathname === bare))
      return response.writeHead(404).end();
    const file = pathname.slice(base.length) || "index.html";
    requests.push(file);
    if (dropped?.test(file)) return request.socket.destroy();

    const path = join(folder, file);
    if (basename(path) === "relays.json") {
      response.writeHead(200, { "cache-control": "no-store", "content-type": TYPES[".json"] });
      return response.end(JSON.stringify(relays));
    }
    const contents = await readFile(path).catch(() => null);
    if (!contents) return response.writeHead(404).end();
    if (gzip && !gzipped.has(path)) gzipped.set(path, gzipSync(contents));
    const body = (gzip && gzipped.get(path)) || contents;
    response.writeHead(200, {
      "cache-control": "max-age=600",
      ...(gzip && { "content-encoding": "gzip" }),
      "content-length": body.length,
      "content-security-policy": LOOPBACK_ONLY,
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  return {
    url: `http://127.0.0.1:${port}${base}`,
    requests,
    switchTo(next) {
      folder = next;
    },
    drop(which) {
      dropped = which;
    },
    stripSlash() {
      slashless = true;
    },
    listRelays(addresses) {
      relays = addresses;
    },
    refused,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
      if (refused.length > 0) throw new Error(`A page tried to connect to ${refused.join(", ")}`);
    },
  };
}
