// What the README says is needed, against what the scripts, the app and the workflow ask for.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const figure = (path, pattern) => read(path).match(pattern)[1];
const assertSays = (path, words) => assert.ok(read(path).includes(words), `${path}: ${words}`);
const rust = figure("Cargo.toml", /rust-version = "(.*)"/);

test("the README names the oldest browsers that the site is built for", () => {
  for (const browser of ["Safari", "Firefox", "Chrome"]) {
    const oldest = figure("tools/seal.js", new RegExp(`"${browser.toLowerCase()}([\\d.]+)"`));
    for (const path of ["README.md", "docs/hosting.md", "public/load-error.js"]) {
      assert.equal(figure(path, new RegExp(`${browser} (\\d+(\\.\\d+)?)`)), oldest, path);
    }
  }
});

test("the README names the Node.js, the Python and the Rust that the scripts ask for", () => {
  const node = figure("tools/node.sh", /MINIMUM_NODE=(.*)/);
  assert.equal(JSON.parse(read("package.json")).engines.node, `>=${node}`);
  assertSays("README.md", `Node.js ${node} or later`);
  const python = figure("tools/python.sh", /MINIMUM_PYTHON=(.*)/);
  const newestPython = figure("tools/python.sh", /NEWEST_TEST_PYTHON=(.*)/);
  assertSays("README.md", `Python ${python} or later`);
  assertSays("README.md", `Python ${python} to ${newestPython}`);
  assertSays("README.md", `Rust ${rust} or`);
});

test("the hosting page gives the policy and the relay that are tested", () => {
  assertSays("docs/hosting.md", `${figure("tools/seal.js", /"(connect-src .*)"/)};`);
  const version = figure("tools/python.sh", /NOSTR_RELAY_VERSION=(.*)/);
  assertSays("docs/hosting.md", `pip install nostr-relay==${version}\n`);
});

test("the site is published only after every check, on the project's own Rust", () => {
  const workflow = ".github/workflows/pages.yml";
  assertSays(workflow, `container: rust:${rust}-`);
  assert.match(read(workflow), /run: \.ci\/run[^]*upload-pages-artifact/);
});

test("on a Mac the test command says at once what can run there", (t) => {
  const programs = mkdtempSync(join(tmpdir(), "mettle-"));
  t.after(() => rmSync(programs, { recursive: true }));
  writeFileSync(join(programs, "uname"), "#!/bin/sh\necho Darwin\n", { mode: 0o755 });
  const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync("./x", ["test"], { env, encoding: "utf8", timeout: 5000 });
  assert.equal(status, 1);
  assert.match(stderr, /^x: .* needs Linux\. Here, run '\.\/x check'/);
});
