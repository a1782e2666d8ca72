// What the sealed release promises before any screen of the app is involved.

import { brotliDecompressSync } from "node:zlib";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSite } from "../../tools/site.js";
import { expect, openApp, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

test("the script, the stylesheet and the wasm each have a true Brotli copy", () => {
  const files = [...readSite(DIST)].filter(([name]) => name.startsWith("mettle-"));
  expect(files).toHaveLength(3);
  for (const [name, contents] of files) {
    expect(brotliDecompressSync(readFileSync(join(DIST, `${name}.br`))).equals(contents)).toBe(
      true,
    );
  }
});

test("the app starts from one script, one stylesheet and one wasm", async ({ page, site }) => {
  await openApp(page);
  const kinds = site.requests.flatMap((file) => file.match(/^mettle-\w+\.(\w+)$/)?.[1] ?? []);
  expect(kinds.sort()).toEqual(["css", "js", "wasm"]);
});

test("the app starts where there is no service worker, as on plain http", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await openApp(page);
});

test("the policy blocks inline script and inline style", async ({ page, errors }) => {
  errors.allow(/CSP violation|Content Security Policy/);
  await openApp(page);
  const effects = await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.injected = true";
    document.body.append(script);
    document.body.setAttribute("style", "display: none");
    return { ran: "injected" in window, hid: getComputedStyle(document.body).display === "none" };
  });
  expect(effects).toEqual({ ran: false, hid: false });
});
