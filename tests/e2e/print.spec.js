// The printed sheet, read back from a PDF.

import { execFileSync } from "node:child_process";
import { expect, test } from "./support/fixtures.js";
import { toList } from "./support/library.js";
import { fill, go, readyMade, region, tap } from "./support/sheet.js";

// Paper must not follow the screen's theme.
test.use({ colorScheme: "dark" });

async function openPrint(page, name) {
  await toList(page);
  await tap(page, `Manage ${name}`);
  await go(page, "Print");
  await expect(region(page, "Printed sheet")).toContainText(name);
}

/** @returns {Promise<string[]>} the text of each page */
async function printed(page, format) {
  const path = test.info().outputPath(`${format}.pdf`);
  await page.pdf({ path, format });
  const pages = execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f");
  return pages.slice(0, -1).map((text) => text.replace(/\s+/g, " "));
}

for (const [name, words] of Object.entries({
  Brannoc: ["Stamina", "Hit points", "Recoveries", "Warhammer", "Brigandine", "ferryman"],
  Ysolde: ["HP", "WP", "SP", "Ticks while Wounded", "Longsword", "Healing", "Ward", "old wood"],
})) {
  test(`${name} prints whole on one or two pages of A4 and of Letter`, async ({ page }) => {
    await readyMade(page, name);
    await openPrint(page, name);
    for (const format of ["A4", "Letter"]) {
      const pages = await printed(page, format);
      expect([1, 2], `pages of ${format}`).toContain(pages.length);
      for (const word of [name, ...words]) expect(pages.join(" ")).toContain(word);
      expect(pages.join(" ")).not.toMatch(/Print|Undo/);
    }
  });
}

test("long notes run on to further pages, and none is cut off", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await go(page, "Sheet");
  const lines = Array.from({ length: 90 }, (_, line) => `Day ${line + 1}.`);
  await fill(page, { Notes: lines.join("\n") });
  await openPrint(page, "Ysolde");
  const text = (await printed(page, "A4")).join(" ");
  expect(text.match(/Day \d+\./g)).toEqual(lines);
});

test("the button opens the browser's print dialog", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await openPrint(page, "Ysolde");
  await page.evaluate(() => void (window.print = () => (window.printed = true)));
  await tap(page, "Print or save as PDF");
  expect(await page.evaluate(() => window.printed)).toBe(true);
});
