// The size of the site, and how long it takes to open on a slow phone.

import { gzipSync } from "node:zlib";
import { DIST, serve } from "../tests/e2e/support/server.js";
import { readSite } from "../tools/site.js";
import { FLOOR, inFreshTab, kB, ms, percentile, SLOW_CPU, visit } from "./lab.js";

/** @typedef {import("./lab.js").Row} Row */

const RUNS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/**
 * @param {string} folder
 * @param {string} [ending] of the files to count
 */
const gzipped = (folder, ending = "") =>
  [...readSite(folder)]
    .filter(([name]) => name.endsWith(ending))
    .reduce((sum, [, contents]) => sum + gzipSync(contents, { level: 9 }).length, 0);

/** @returns {Promise<Row[]>} */
export async function size() {
  return [
    ["The whole site, gzipped", kB(gzipped(DIST)), "700 kB"],
    [
      "Its wasm; script; styles",
      [".wasm", ".js", ".css"].map((e) => kB(gzipped(DIST, e))).join("; "),
    ],
    ["The floor page, gzipped", kB(gzipped(FLOOR))],
  ];
}

/**
 * A first visit and, if the site keeps an offline copy, a second once that is stored.
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @param {boolean} again
 */
function visits(browser, url, again) {
  return inFreshTab(browser, async (page, devtools) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    const usable = await visit(page, url);
    if (!again) return { usable, paint: NaN, wasm: NaN, repeat: NaN };
    const early = await page.evaluate(() => {
      const files = performance.getEntriesByType("resource");
      const wasm = files.find(({ name }) => name.endsWith(".wasm"));
      if (!wasm) throw new Error("No wasm was downloaded");
      const [paint] = performance.getEntriesByName("first-contentful-paint");
      return { paint: paint.startTime, wasm: wasm.startTime + wasm.duration };
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    return { usable, ...early, repeat: await visit(page, url) };
  });
}

/**
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function load(browser, url) {
  const floorSite = await serve({ folder: FLOOR });
  const [app, floor] = /** @type {Awaited<ReturnType<typeof visits>>[][]} */ ([[], []]);
  // In turns, so that both meet the same noise.
  for (let run = 0; run < RUNS; run++) {
    floor.push(await visits(browser, floorSite.url, false));
    app.push(await visits(browser, url, true));
  }
  await floorSite.close();

  const median = (/** @type {keyof (typeof app)[0]} */ time, runs = app) =>
    percentile(
      runs.map((run) => run[time]),
      50,
    );
  return [
    [`First visit (median of ${RUNS}): first paint`, ms(median("paint")), "before the wasm"],
    ["First visit: the wasm has arrived", ms(median("wasm"))],
    ["First visit: usable", ms(median("usable"))],
    ["The floor page: usable", ms(median("usable", floor))],
    [
      "Mettle against the floor",
      `${(median("usable") / median("usable", floor)).toFixed(2)} ×`,
      "3.5 ×",
    ],
    ["Repeat visit: usable", ms(median("repeat"))],
  ];
}
