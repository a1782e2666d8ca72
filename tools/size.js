// Prints the gzipped size of a built site. Fails if it names the machine that built it.
// Usage: node tools/size.js FOLDER

import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { readSite } from "./site.js";

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

const site = [...readSite(process.argv[2])];
const sizes = site
  .map(([name, contents]) => ({ name, bytes: gzipSync(contents, { level: 9 }).length }))
  .sort((a, b) => b.bytes - a.bytes);
const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);

for (const { name, bytes } of sizes) console.log(`${kilobytes(bytes)}  ${name}`);
console.log(`${kilobytes(total)}  the whole site, gzipped`);

for (const [name, contents] of site) {
  const folder = [homedir(), process.cwd()].find((folder) => contents.includes(`${folder}/`));
  if (folder) {
    console.error(`${name} holds a path under ${folder}.`);
    process.exitCode = 1;
  }
}
