// What the README says is needed, against what the scripts, the app and the workflow ask for.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "@playwright/test";

const read = (path) => readFileSync(path, "utf8");
const figure = (path, pattern) => read(path).match(pattern)[1];

test("the README names the oldest browsers that the site is built for", () => {
  for (const browser of ["Safari", "Firefox", "Chrome"]) {
    const oldest = figure("tools/seal.js", new RegExp(`"${browser.toLowerCase()}([\\d.]+)"`));
    for (const path of ["README.md", "docs/hosting.md", "public/load-error.js"]) {
      expect(figure(path, new RegExp(`${browser} (\\d+(\\.\\d+)?)`)), path).toBe(oldest);
    }
  }
});

test("the README names the Node.js and the Rust that the scripts ask for", () => {
  const node = figure("tools/node.sh", /MINIMUM_NODE=(.*)/);
  expect(JSON.parse(read("package.json")).engines.node).toBe(`>=${node}`);
  expect(read("README.md")).toContain(`Node.js ${node} or later`);
  expect(read("README.md")).toContain(`Rust ${figure("Cargo.toml", /rust-version = "(.*)"/)} or`);
});

test("the site is published only after every check, on the project's own Rust", () => {
  const workflow = read(".github/workflows/pages.yml");
  expect(workflow).toContain(`container: rust:${figure("Cargo.toml", /rust-version = "(.*)"/)}-`);
  expect(workflow).toMatch(/run: \.ci\/run[^]*upload-pages-artifact/);
});

test("on a Mac the test command says at once what can run there", () => {
  const programs = test.info().outputPath("bin");
  mkdirSync(programs);
  writeFileSync(join(programs, "uname"), "#!/bin/sh\necho Darwin\n", { mode: 0o755 });
  const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync("./x", ["test"], { env, encoding: "utf8", timeout: 5000 });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^x: .* needs Linux\. Here, run '\.\/x lint'/);
});
