// Prints the HTML of the welcome screen, by running the app itself on a page with nothing stored.
// It is a program of its own, because it fills Node's globals with a browser's.
// Usage: node tools/welcome.js FOLDER, where FOLDER holds wasm-bindgen's output.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

const folder = process.argv[2];
GlobalRegistrator.register({ url: "http://localhost/" });
// wasm-bindgen finds the window by asking whether the global object is one.
Object.defineProperty(Window, Symbol.hasInstance, {
  value: (/** @type {unknown} */ object) => object === globalThis,
});
const { initSync } = await import(pathToFileURL(join(folder, "mettle.js")).href);
initSync({ module: readFileSync(join(folder, "mettle_bg.wasm")) });

const screen = document.querySelector("main");
if (!screen?.querySelector(".welcome")) throw new Error("The app did not draw its welcome screen");
if (screen.querySelector("[style]")) throw new Error("The page's policy allows no inline style");
process.stdout.write(screen.outerHTML, () => process.exit());
