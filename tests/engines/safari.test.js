// What Mettle does for Safari, in WebKit. What only an iPhone has is stubbed.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../e2e/support/server.js";
import { ENGINES, launch } from "./engines.js";

const WEBKIT = ENGINES.find(({ name }) => name === "WebKit");
const LINK = join(import.meta.dirname, "../frozen/v1/link.txt");

/** Opens the frozen link, whose Ysolde has 5 of 6 ticks. */
async function openLink(t) {
  const player = await launch(t, WEBKIT);
  const site = await serve();
  t.after(() => site.close());
  const link = (await readFile(LINK, "utf8")).trim();
  await player.open(site.url + link.slice(link.indexOf("#")));
  return player;
}

test("WebKit is told to paste a link into the app, and about the seven days", async (t) => {
  const player = await openLink(t);
  await player.sees("paste it under Import");
  await player.tap("Characters");
  await player.sees("after 7 days");
});

test("WebKit, as an installed iPhone app, counts only a backup that was shared", async (t) => {
  const player = await openLink(t);
  await player.driver.executeScript(() => {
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
  await player.tap("Import", "Characters", "Settings", /^Back up everything/);
  await player.sees("cancelled");
  await player.sees("No backup yet");
  await player.driver.executeScript(() => void (window.willing = true));
  await player.tap(/^Back up everything/, "Yes, it is saved");
  await player.sees("Last backup");
  assert.equal(await player.driver.executeScript(() => window.shared.documents.length), 1);
});

test("WebKit's own Print gets the sheet, laid out with no CSS columns", async (t) => {
  const player = await openLink(t);
  await player.tap("Import");
  await player.sees("Wounded");
  await player.driver.executeScript(() => dispatchEvent(new Event("beforeprint")));
  await player.until("the paper", () =>
    player.driver.executeScript(() => document.body.textContent.includes("5 of 6 left")),
  );
  const inColumns = await player.driver.executeScript(
    () =>
      [...document.querySelectorAll("body *")]
        .map((element) => getComputedStyle(element))
        .filter(({ columnCount, columnWidth }) => columnCount !== "auto" || columnWidth !== "auto")
        .length,
  );
  assert.equal(inColumns, 0);
});
