import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {...string} names what a program may be called, best first
 * @returns {string} its full path
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`There is no ${names.join(" or ")} on PATH. ./x test installs it.`);
  return path;
}
