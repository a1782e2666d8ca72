// The files of the built site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { readSite } from "../../tools/site.js";
import { DIST } from "../e2e/support/server.js";

const files = [...readSite(DIST)].filter(([name]) => name.startsWith("mettle-"));

test("each script, the stylesheet and each wasm has a true Brotli copy", () => {
  assert.equal(files.length, 5);
  for (const [name, contents] of files) {
    assert.ok(brotliDecompressSync(readFileSync(join(DIST, `${name}.br`))).equals(contents), name);
  }
});

test("the stylesheet has nothing that Safari 16.4 or Firefox 115 would drop", () => {
  const css = String(files.find(([name]) => name.endsWith(".css"))[1]);
  const tooNew = {
    "alternative text in content": /content:[^;}]*"\s*\/\s*"/,
    "a custom property on a backdrop": /::backdrop\{[^}]*var\(/,
    ":has": /:has\(/,
    nesting: /&/,
    "colour functions": /color-mix\(|light-dark\(|\(from /,
    "a range in a media query": /@media[^{]*[<>]/,
    "newer at-rules": /@(scope|starting-style|property)/,
    "newer properties": /field-sizing|text-wrap|anchor-name|subgrid|\dlh\b/,
  };
  assert.match(css, /::backdrop/);
  assert.deepEqual(
    Object.keys(tooNew).filter((feature) => tooNew[feature].test(css)),
    [],
  );
});

test("the list of relays is shipped as written, and the offline copy leaves it out", () => {
  const list = readFileSync(join(DIST, "relays.json"), "utf8");
  assert.equal(list, readFileSync("public/relays.json", "utf8"));
  assert.ok(JSON.parse(list).length >= 3);
  for (const address of JSON.parse(list)) assert.equal(new URL(address).protocol, "wss:");
  const worker = readFileSync(join(DIST, "sw.js"), "utf8");
  assert.match(worker, /manifest\.json/);
  assert.doesNotMatch(worker, /relays\.json/);
});
