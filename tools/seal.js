// Trunk's post_build hook for a release. It turns the staged files into the site that ships: one
// stylesheet, and a script and its wasm for the app and for the forecast, each named by its contents.
// It adds a Content-Security-Policy, the welcome screen, a service worker and Brotli copies.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { readSite } from "./site.js";

/** @param {string} inlineHash of the one script that is in the page itself */
const policy = (inlineHash) =>
  [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${inlineHash}'`,
    "style-src 'self'",
    // A portrait is stored as a data: address.
    "img-src 'self' data:",
    // An invitation can name any relay. Only one on this machine may go without encryption.
    "connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** The oldest browsers that the minifier may write for. */
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];
const STYLESHEET_LINK = /<link rel="stylesheet" href="([^"]+)"[^>]*>/g;
const INLINE_SCRIPT = /<script>(.*?)<\/script>/gs;
const CHARSET = '<meta charset="utf-8" />';
const WORKER_PREFIX = "mettle-forecast";
/** A host may replace it, so it is no part of the version, nor of the offline copy. */
const RELAY_LIST = "relays.json";
const WORKER_SOURCE = readFileSync("public/worker/sw.js", "utf8");

const staging = process.env.TRUNK_STAGING_DIR ?? "";
if (!staging) throw new Error("Trunk runs this script: use ./x build");

/** @param {string} name */
const staged = (name) => join(staging, name);

/** @param {string | Uint8Array} contents */
const sha256 = (contents) => createHash("sha256").update(contents).digest();

/** @param {string | Uint8Array} contents */
const shortHash = (contents) => sha256(contents).toString("hex", 0, 8);

/**
 * Reads a staged file and removes it from the site.
 * @param {string} name
 * @returns {Buffer<ArrayBuffer>}
 */
function take(name) {
  const contents = readFileSync(staged(name));
  rmSync(staged(name));
  return contents;
}

/**
 * Adds a file named by its contents, so that no cache can pair it with another build's page.
 * @param {string} extension
 * @param {string | Uint8Array} contents
 * @param {string} prefix
 * @returns {string} its name
 */
function addHashed(extension, contents, prefix = "mettle") {
  const name = `${prefix}-${shortHash(contents)}.${extension}`;
  writeFileSync(staged(name), contents);
  return name;
}

/**
 * Fails on a miss, so that an edit to index.html cannot quietly unseal the release.
 * @param {string} text
 * @param {string} from
 * @param {string} to
 * @returns {string}
 */
function replaceOnce(text, from, to) {
  const parts = text.split(from);
  if (parts.length !== 2) throw new Error(`The staged site must hold ${from} exactly once`);
  return parts.join(to);
}

/**
 * @param {string} page
 * @returns {string} the page, linking to one stylesheet
 */
function joinStyles(page) {
  const links = [...page.matchAll(STYLESHEET_LINK)];
  const names = links.map(([, href]) => basename(href));
  const unlisted = readdirSync("style").filter(
    (name) => name.endsWith(".css") && !names.includes(name),
  );
  if (unlisted.length > 0) throw new Error(`index.html does not list style/${unlisted.join(", ")}`);

  const css = names.map((name) => take(name)).join("\n");
  const { code } = transformSync(css, {
    loader: "css",
    minify: true,
    target: BROWSERS,
    logLevel: "warning",
  });
  const joined = `<link rel="stylesheet" href="${addHashed("css", code)}" />`;
  return links.reduce(
    (html, [link], index) => replaceOnce(html, link, index === 0 ? joined : ""),
    page,
  );
}

/**
 * Takes a script from the site, with all that it imports.
 * @param {string} name
 * @returns {string} them as one script
 */
function takeBundled(name) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: staging,
    entryPoints: [name],
    bundle: true,
    format: "esm",
    minify: true,
    target: BROWSERS,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) rmSync(staged(input));
  return outputFiles[0].text;
}

/**
 * @param {string} page
 * @returns {string} the page, naming the forecast's worker, which names its own wasm
 */
function bundleWorker(page) {
  const wasm = addHashed("wasm", take("forecast_bg.wasm"), WORKER_PREFIX);
  const script = replaceOnce(takeBundled("forecast-worker.js"), "forecast_bg.wasm", wasm);
  return replaceOnce(page, '"forecast-worker.js"', `"${addHashed("js", script, WORKER_PREFIX)}"`);
}

/**
 * @param {string} page
 * @returns {string} the page, loading one script that includes wasm-bindgen's glue, and preloading
 * the wasm that goes with it
 */
function bundleProgram(page) {
  const wasm = take("mettle_bg.wasm");
  const loading = replaceOnce(page, '"boot.js"', `"${addHashed("js", takeBundled("boot.js"))}"`);
  const named = `"${addHashed("wasm", wasm)}" data-bytes="${wasm.length}"`;
  return replaceOnce(loading, '"mettle_bg.wasm"', named);
}

/**
 * @param {string} page
 * @returns {string} the page, with the welcome screen as the staged app draws it
 */
function addWelcome(page) {
  const html = execFileSync(process.execPath, ["tools/welcome.js", staging], { encoding: "utf8" });
  return replaceOnce(page, '<div id="welcome">', `<div id="welcome">${html}`);
}

/**
 * @param {string} page
 * @returns {string} the page, with its inline scripts as one, and the policy that allows it
 */
function addPolicy(page) {
  const scripts = [...page.matchAll(INLINE_SCRIPT)];
  // Its target is far older than the app's, since it must speak to browsers that are too old.
  const script = transformSync(scripts.map(([, source]) => source).join("\n"), {
    minify: true,
    target: "es2015",
  }).code.trim();
  const joined = scripts.reduce(
    (html, [tag], index) => replaceOnce(html, tag, index === 0 ? `<script>${script}</script>` : ""),
    page,
  );
  const content = policy(sha256(script).toString("base64"));
  return addToHead(joined, `<meta http-equiv="Content-Security-Policy" content="${content}" />`);
}

/** Only the files that are named by their contents get one, so no copy can be out of date. */
function addBrotliCopies() {
  for (const [name, contents] of readSite(staging)) {
    if (name.startsWith("mettle-"))
      writeFileSync(staged(`${name}.br`), brotliCompressSync(contents));
  }
}

/**
 * @param {string} page
 * @param {string} tag
 * @returns {string} the page, with the tag ahead of everything that loads
 */
function addToHead(page, tag) {
  return replaceOnce(page, CHARSET, CHARSET + tag);
}

/**
 * Writes the page and the service worker, under a version that changes with any byte of the site.
 * @param {string} page
 */
function writeVersioned(page) {
  const files = Object.fromEntries(
    [...readSite(staging)]
      .filter(([name]) => name !== RELAY_LIST)
      .map(([name, contents]) => [name, `sha256-${sha256(contents).toString("base64")}`]),
  );
  const version = shortHash(JSON.stringify([page, files, WORKER_SOURCE]));
  const { code } = transformSync(WORKER_SOURCE, {
    define: { BUILD: JSON.stringify({ version, files }) },
    format: "iife",
    minify: true,
    target: BROWSERS,
  });
  writeFileSync(staged("sw.js"), code);
  writeFileSync(
    staged("index.html"),
    addToHead(page, `<meta name="mettle-build" content="${version}" />`),
  );
}

let page = take("index.html").toString();
page = addWelcome(page);
page = joinStyles(page);
page = bundleProgram(page);
page = bundleWorker(page);
page = addPolicy(page);
// Trunk leaves its own <link rel="rust"> behind when it injects no script.
page = page.replace(/<!--.*?-->|<link\s+data-trunk[^>]*>/gs, "").replace(/\s+/g, " ");
writeVersioned(page);
addBrotliCopies();
