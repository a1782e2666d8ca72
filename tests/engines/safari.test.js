// What Mettle does for Safari, in WebKit. What only an iPhone has is stubbed.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../e2e/support/server.js";
import { appStarted, ENGINES, launch } from "./engines.js";
import { until } from "./webdriver.js";

const WEBKIT = ENGINES.find(({ name }) => name === "WebKit");
const LINK = join(import.meta.dirname, "../frozen/v1/link.txt");

/** Opens the frozen link, whose Ysolde has 5 of 6 ticks. */
async function openLink(t) {
  const site = await serve();
  t.after(() => site.close());
  const browser = await launch(t, WEBKIT);
  const link = (await readFile(LINK, "utf8")).trim();
  await browser.goto(site.url + link.slice(link.indexOf("#")));
  await appStarted(browser);
  return browser;
}

test("F43: WebKit is told to paste a link into the app, and about the seven days", async (t) => {
  const browser = await openLink(t);
  await browser.sees("paste it under Import");
  await browser.click("Characters");
  await browser.sees("after 7 days");
});

test("F42: WebKit, as an installed iPhone app, counts only a backup that was shared", async (t) => {
  const browser = await openLink(t);
  await browser.evaluate(() => {
    Object.defineProperties(navigator, {
      standalone: { value: true },
      maxTouchPoints: { value: 5 },
      canShare: { value: () => true },
      share: {
        async value({ files: [file] }) {
          if (!window.willing) throw new DOMException("", "AbortError");
          window.shared = JSON.parse(await file.text());
        },
      },
    });
  });
  for (const name of ["Import", "Characters", "Settings", "Back up everything"])
    await browser.click(name);
  await browser.sees("cancelled");
  await browser.sees("No backup yet");
  await browser.evaluate(() => void (window.willing = true));
  await browser.click("Back up everything");
  await browser.sees("Last backup");
  assert.equal(await browser.evaluate(() => window.shared.documents.length), 1);
});

test("F41: WebKit's own Print gets the sheet, laid out with no CSS columns", async (t) => {
  const browser = await openLink(t);
  await browser.click("Import");
  await browser.sees("Wounded");
  await browser.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await until("the paper", () =>
    browser.evaluate(() => document.body.textContent.includes("5 of 6 left")),
  );
  const inColumns = await browser.evaluate(
    () =>
      [...document.querySelectorAll("body *")]
        .map((element) => getComputedStyle(element))
        .filter(({ columnCount, columnWidth }) => columnCount !== "auto" || columnWidth !== "auto")
        .length,
  );
  assert.equal(inColumns, 0);
});
