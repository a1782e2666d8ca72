// Prints the gzipped size of a built site, and fails if it is over budget.
// Usage: node tools/size.js FOLDER

import { gzipSync } from "node:zlib";
import { readSite } from "./site.js";

const BUDGET_BYTES = 700_000;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

const sizes = [...readSite(process.argv[2])]
  .map(([name, contents]) => ({ name, bytes: gzipSync(contents, { level: 9 }).length }))
  .sort((a, b) => b.bytes - a.bytes);
const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);

for (const { name, bytes } of sizes) console.log(`${kilobytes(bytes)}  ${name}`);
console.log(`${kilobytes(total)}  the whole site, gzipped (budget: ${BUDGET_BYTES / 1000} kB)`);

if (total > BUDGET_BYTES) {
  console.error(`The site is ${total - BUDGET_BYTES} bytes over its budget.`);
  process.exitCode = 1;
}
