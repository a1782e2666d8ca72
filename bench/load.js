// The size of the site, and how long it takes to open on a slow phone.

import { statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../tests/e2e/support/server.js";
import { readSite } from "../tools/site.js";
import { FLOOR, inFreshTab, kB, ms, percentile, ratio, SLOW_CPU, visit } from "./lab.js";
import { storeCopies, veteran } from "./scenes.js";

/** @typedef {import("./lab.js").Row} Row */

const RUNS = 5;
const OPENINGS = 9;
const SETTLE_MS = 5_000;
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
  const wasm = [...readSite(DIST).keys()].find((name) => name.endsWith(".wasm"));
  return [
    ["The whole site, gzipped", kB(gzipped(DIST)), ""],
    [
      "Its wasm; script; styles",
      [".wasm", ".js", ".css"].map((e) => kB(gzipped(DIST, e))).join("; "),
    ],
    ["The wasm's Brotli copy", kB(statSync(join(DIST, `${wasm}.br`)).size)],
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
    if (!again) return { usable, welcome: NaN, wasm: NaN, repeat: NaN };
    const early = await page.evaluate(async () => {
      const files = performance.getEntriesByType("resource");
      const wasm = files.find(({ name }) => name.endsWith(".wasm"));
      if (!wasm) throw new Error("No wasm was downloaded");
      const [paint] = performance.getEntriesByName("first-contentful-paint");
      const welcome = Math.max(paint.startTime, await player.readable);
      return { welcome, wasm: wasm.startTime + wasm.duration };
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
  const floorSite = await serve({ folder: FLOOR, gzip: true });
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
  const against = (/** @type {keyof (typeof app)[0]} */ time) =>
    `${ratio(median(time), median("usable", floor))} (${ms(median(time))})`;
  return [
    [`The floor page is usable (median of ${RUNS})`, ms(median("usable", floor))],
    ["First visit: the welcome screen can be read and tapped", against("welcome"), "1.2 ×"],
    ["First visit: the wasm has arrived", against("wasm")],
    ["First visit: the app is running", against("usable"), "5 ×"],
    ["Repeat visit: the app is running", against("repeat")],
  ];
}

/**
 * Opening a character's own address, with few and with many stored.
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export function stored(browser, url) {
  return inFreshTab(browser, (...withFew) =>
    inFreshTab(browser, async (...withMany) => {
      await veteran(withFew[0], url);
      await storeCopies(withFew[0], 5);
      await veteran(withMany[0], url);
      await storeCopies(withMany[0], 50);
      const [few, many] = await medianOpenings([withFew, withMany]);
      return [
        [`Opening a character with 5 stored (median of ${OPENINGS})`, ms(few)],
        ["With 50 stored, against 5", `${ratio(many, few)} (${ms(many)})`, "1.2 ×"],
      ];
    }),
  );
}

/**
 * Opens each tab's address again and again. They go in turns, so that all meet the same noise.
 * @param {[import("./lab.js").Page, import("./lab.js").Devtools][]} tabs
 * @returns {Promise<number[]>} milliseconds, for each tab
 */
export async function medianOpenings(tabs) {
  const times = tabs.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < OPENINGS; run++) {
    for (const [index, [page, devtools]] of tabs.entries()) {
      await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
      times[index].push(await visit(page, page.url()));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      // The app goes on to read its other documents, which would slow the next tab.
      await page.waitForTimeout(SETTLE_MS);
    }
  }
  return times.map((samples) => percentile(samples, 50));
}
