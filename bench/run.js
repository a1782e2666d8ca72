// Measures the release in dist/ (or METTLE_DIST), and prints a Markdown table.
// Usage: node bench/run.js [part...], of those in PARTS

import { availableParallelism, cpus, totalmem, type } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/e2e/support/chromium.js";
import { serve } from "../tests/e2e/support/server.js";
import { campaign } from "./campaign.js";
import { devices } from "./devices.js";
import { forecast } from "./forecast.js";
import { journal } from "./journal.js";
import { liveLimited } from "./live-limited.js";
import { live } from "./live.js";
import { load, size, stored } from "./load.js";
import { log } from "./log.js";
import { memory } from "./memory.js";
import { crowded, tap, tapOfSix, tapOfSixty } from "./tap.js";
import { turn } from "./turn.js";

/** @type {Record<string, typeof load>} */
const PARTS = {
  size,
  load,
  stored,
  log,
  campaign,
  tap,
  "tap-6": tapOfSix,
  "tap-60": tapOfSixty,
  journal,
  crowded,
  memory,
  turn,
  forecast,
  live,
  "live-limited": liveLimited,
  devices,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `There is no part named '${unknown}'. Choose from ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(2);
}

const site = await serve({ gzip: true });
const browser = await chromium.launch(chromiumOptions());
try {
  const memoryGb = Math.round(totalmem() / 2 ** 30);
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, ${memoryGb} GB, ${type()}.`);
  console.log(`Chromium ${browser.version()}, headless, with no GPU.`);
  console.log(
    "Visits and taps have the CPU slowed 4 times, except at a live table and on linked devices.",
  );
  console.log("Visits have 1.6 Mbit/s and 150 ms.\n");
  console.log("| What | Measured | Target |\n|---|---|---|");
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    for (const [what, measured, target = ""] of await PARTS[name](browser, site.url)) {
      console.log(`| ${what} | ${measured} | ${target} |`);
    }
  }
} finally {
  await browser.close();
  await site.close();
}
