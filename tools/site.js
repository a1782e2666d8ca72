// Reads a built site.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * @param {string} folder
 * @returns {Map<string, Buffer>} each file's contents by its relative URL, in a stable order.
 * A Brotli copy has no URL of its own, and is left out.
 */
export function readSite(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile() && !name.endsWith(".br"))
    .sort();
  return new Map(
    names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]),
  );
}
