// The docs name files, and files move.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));

test("every path that a doc names is there", () => {
  const texts = ["README.md", ...docs.map((name) => `docs/${name}`)].map((path) =>
    readFileSync(path, "utf8"),
  );
  const paths = texts
    .join("")
    .match(/(?<=`|\.\.\/)(src|tests|tools|public|bench|style)\/[\w./-]+(?=[`)])/g);
  assert.ok(paths.includes("src/rules/game.rs"));
  assert.deepEqual(
    paths.filter((path) => !existsSync(path)),
    [],
  );
});
