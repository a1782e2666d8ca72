// The rules, as read inside the app.

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, openApp, test } from "./support/fixtures.js";
import { dialog, go, onPad, readyMade, region, tap } from "./support/sheet.js";

const RULES = join(import.meta.dirname, "../../docs/rules");
/** Each book, with the first and last of its rules. */
const BOOKS = [
  ["Unbound Tales", "unbound-tales.md", "U", 0, 22],
  ["Death Clock", "death-clock.md", "D", 0, 20],
  ["Dice", "dice.md", "R", 1, 3],
  ["The table", "table.md", "T", 1, 2],
];

test("every rule is in the reference with its origin, and the author is credited", async ({
  page,
}) => {
  expect(BOOKS.map(([, file]) => file).sort()).toEqual((await readdir(RULES)).sort());
  await openApp(page);
  await expect(page.getByText(/Tailkinker.*unofficial/)).toBeVisible();
  await go(page, "Rules");
  for (const [book, , letter, first, last] of BOOKS) {
    await go(page, book);
    await expect(region(page, "Rules")).toContainText(`${letter}${last} `);
    const [, ...rules] = (await region(page, "Rules").innerText()).split(/^(?=[A-Z]\d+ )/m);
    // Exactly these, so that a rule which is added cannot go unchecked.
    const ids = Array.from({ length: last - first + 1 }, (_, n) => `${letter}${first + n}`);
    expect(rules.map((rule) => rule.split(" ")[0])).toEqual(ids);
    for (const rule of rules) expect(rule).toMatch(/^(Page|Wiki|Ruling)/im);
  }
});

test("a number opens its terms and its rule", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 47, "Take");
  await tap(page, "Capacity 28%");
  await expect(dialog(page)).toContainText(/Hit points\s*\+7.*17.*U10 Capacity save\s*Page/);
  await tap(page, "Close");

  await readyMade(page, "Ysolde");
  await tap(page, "AR 5");
  await expect(dialog(page)).toContainText(/Medium armour\s*4.*Open helmet\s*\+1.*D3 Wearing/);
});
