// axe-core on every screen and dialog, in both themes and both layouts.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { DESKTOP } from "./support/sheet.js";
import { TOUR_NAMES, tour } from "./support/tours.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page) {
  const found = [];
  // A theme changes only colours, so the second needs only the rules about colour.
  for (const [colorScheme, runOnly] of [
    ["light", { type: "tag", values: WCAG_22_AA }],
    ["dark", { type: "rule", values: ["color-contrast", "link-in-text-block"] }],
  ]) {
    await page.emulateMedia({ colorScheme });
    // Loading axe, and the new tab that it opens for the sake of frames, cost more than a run.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
    const results = await axe.options({ runOnly, resultTypes: ["violations"] }).analyze();
    expect(results.passes.map((rule) => rule.id)).toContain("color-contrast");
    for (const { id, nodes } of results.violations) {
      found.push(
        ...nodes.map((node) => `${colorScheme}, ${id}, ${node.html}: ${node.failureSummary}`),
      );
    }
  }
  return found;
}

for (const [layout, viewport] of [
  ["phone", { width: 360, height: 640 }],
  ["desktop", DESKTOP],
]) {
  test.describe(`on a ${layout}`, () => {
    // With motion, colours would be read half-way between the themes.
    test.use({ viewport, reducedMotion: "reduce" });

    for (const name of TOUR_NAMES) {
      test(`WCAG 2.2 AA: ${name}`, async ({ page }) => {
        test.slow();
        expect(await tour(page, name, () => violations(page))).toEqual([]);
      });
    }
  });
}
