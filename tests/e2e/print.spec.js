// The printed sheet, read back from a PDF.

import { execFileSync } from "node:child_process";
import { expect, test } from "./support/fixtures.js";
import { toList } from "./support/library.js";
import {
  addCondition,
  fill,
  go,
  goToEntries,
  readyMade,
  region,
  setByHand,
  tap,
} from "./support/sheet.js";
import { seatFoes, openEncounter } from "./support/encounter.js";

// Paper must not follow the screen's theme.
test.use({ colorScheme: "dark" });

async function openPrint(page, name) {
  await toList(page);
  await tap(page, `Manage ${name}`);
  await go(page, "Print");
  await expect(region(page, "Print")).toContainText(name);
  await expect(page.locator(".paper")).toHaveCSS("color", "rgb(0, 0, 0)");
}

/** @returns {Promise<string[]>} the text of each page */
async function printed(page, format) {
  const path = test.info().outputPath(`${format}.pdf`);
  await page.pdf({ path, format });
  const pages = execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" }).split("\f");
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
  await goToEntries(page);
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

test("paper has what is left, and figures with injury and conditions apart", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await setByHand(page, { Recoveries: 2, "Hit points": 5 });
  await addCondition(page, "Fatigued");
  await addCondition(page, "Fatigued");
  await go(page, "Gear");
  await tap(page, "Add armour", "Add Gambeson");
  await openPrint(page, "Brannoc");
  const text = (await printed(page, "A4")).join(" ");
  for (const words of [
    "Recoveries 2 of 5 left",
    "Athletics +5",
    "5 hit points: −5 on skill checks",
    "Fatigued 2 −2 a level",
    "Resist 1 (2 against Blunt)",
    "Starvation 1d4 on demand",
  ]) {
    expect(text).toContain(words);
  }
});

test("the browser's own Print gives the sheet from every tab, with the clock as it is", async ({
  page,
}) => {
  await readyMade(page, "Ysolde");
  await setByHand(page, { HP: 0, "Ticks left": 3 });
  for (const tab of ["Skills", "Gear", "Journal", "Character", "Play"]) {
    await go(page, tab);
    if (tab === "Play") await tap(page, "An ally stabilizes me");
    const text = (await printed(page, "A4")).join(" ");
    expect(text).toMatch(
      /^Ysolde Death Clock .*3 of 6 left.*Longsword.*under her skin.*left no tracks\. (First frost ?)?$/,
    );
    expect(text).not.toMatch(/Undo|Start turn|What did your ally/i);
  }
  await tap(page, "Close", "Start turn");
});

test("an encounter prints as a page that its fight could be run from", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada"]);
  await seatFoes(page, "Hill ogre", "Hill ogre");
  const fromTheBrowsersMenu = (await printed(page, "A4")).join(" ");
  await tap(page, "Encounter menu");
  await go(page, "Print");
  await expect(page).toHaveTitle("New encounter · Mettle");
  for (const text of [fromTheBrowsersMenu, (await printed(page, "A4")).join(" ")]) {
    for (const words of ["New encounter", "Hill ogre 2", "70 / 70", "Greatclub", "Warhammer"]) {
      expect(text).toContain(words);
    }
    expect(text).not.toMatch(/Undo|Roll initiative/);
  }
});
