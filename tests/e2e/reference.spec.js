// The rules, as read inside the app.

import { expect, openApp, test } from "./support/fixtures.js";
import { dialog, go, onPad, readyMade, region, tap } from "./support/sheet.js";

test("every rule is in the reference with its origin, and the author is credited", async ({
  page,
}) => {
  await openApp(page);
  await expect(page.getByText(/Tailkinker.*unofficial/)).toBeVisible();
  await go(page, "Rules");
  for (const [book, letter, last] of [
    ["Unbound Tales", "U", 21],
    ["Death Clock", "D", 19],
  ]) {
    await go(page, book);
    await expect(region(page, "Rules")).toContainText(`${letter}${last} `);
    const rules = (await region(page, "Rules").innerText()).split(/^(?=[UD]\d+ )/m);
    for (let n = 1; n <= last; n++) {
      const rule = rules.find((text) => text.startsWith(`${letter}${n} `));
      expect(rule, `${letter}${n}`).toMatch(/^(Page|Wiki|Ruling)/im);
    }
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
