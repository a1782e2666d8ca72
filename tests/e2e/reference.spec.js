// The rules, as read inside the app.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, openApp, test } from "./support/fixtures.js";
import { dialog, fill, go, onPad, readyMade, reload, tap, unfold } from "./support/sheet.js";

const RULES = join(import.meta.dirname, "../../docs/rules");
/** Each book, with the first and last of its rules. */
const BOOKS = [
  ["Unbound Tales", "unbound-tales.md", "U", 0, 25],
  ["Death Clock", "death-clock.md", "D", 0, 21],
  ["Abilities and gear", "campaign.md", "C", 1, 5],
  ["Dice", "dice.md", "R", 1, 3],
  ["Encounters", "encounters.md", "T", 1, 5],
];

test("every rule is in the reference with its origin, and the author is credited", async ({
  page,
}) => {
  expect(BOOKS.map(([, file]) => file).sort()).toEqual((await readdir(RULES)).sort());
  await openApp(page);
  await expect(page.getByText(/Tailkinker.*unofficial/)).toBeVisible();
  await go(page, "Rules");
  for (const [book, file, letter, first, last] of BOOKS) {
    await go(page, book);
    const written = [...(await readFile(join(RULES, file), "utf8")).matchAll(/^### (\w+) (.*)/gm)];
    await expect(page.getByRole("heading", { level: 3 })).toHaveText(written.map((one) => one[2]));
    const rules = await page.getByRole("heading", { level: 3 }).locator("..").allInnerTexts();
    // Exactly these, so that a rule which is added cannot go unchecked.
    const ids = Array.from({ length: last - first + 1 }, (_, n) => `${letter}${first + n}`);
    expect(written.map((one) => one[1])).toEqual(ids);
    expect(rules.join(" "), "an id means nothing to a player").not.toMatch(/\b[UDCRT]\d+\b(?! −)/);
    for (const rule of rules) expect(rule).toMatch(/^(Page|Wiki|Ruling)/im);
  }
});

test("a number opens its sum and its rule", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 47, "Take");
  await tap(page, "Capacity 28%");
  await expect(dialog(page)).toContainText(/Hit points\s*\+7.*17.*Capacity save\s*Page/);
  await tap(page, "Close");

  await readyMade(page, "Ysolde");
  await tap(page, "5 Armor");
  await expect(dialog(page)).toContainText(/Medium armour\s*4.*Open helmet\s*\+1.*Wearing/);
});

test("the contents lead to a rule, whose address can be opened again", async ({ page }) => {
  await openApp(page, "./#/rules/unbound-tales");
  await unfold(page, "Contents");
  await page.getByRole("link", { name: "Rests" }).click();
  const heading = page.getByRole("heading", { name: "Rests" });
  await expect(heading).toBeInViewport();
  await reload(page);
  await expect(heading).toBeInViewport();
});

test("a search finds rules in every book, and says when it finds none", async ({ page }) => {
  await openApp(page, "./#/rules/dice");
  await fill(page, { "Search the rules": "HELMET threshold" });
  await expect(page.getByRole("heading", { level: 3 }).first()).toHaveText("Thresholds");
  await fill(page, { "Search the rules": "dragons" });
  await expect(page.getByRole("heading", { name: "No rule has those words" })).toBeVisible();
  await fill(page, { "Search the rules": "" });
  await expect(page.getByRole("heading", { name: "Typing a roll" })).toBeVisible();
});
