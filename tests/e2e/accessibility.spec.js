// axe-core with every rule, on every screen and dialog, in both themes and both layouts.

import AxeBuilder from "@axe-core/playwright";
import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";
import { DESKTOP } from "./support/sheet.js";
import { TOUR_NAMES, tour } from "./support/tours.js";

/** Those that are off unless asked for too: level AAA, and the experimental ones. */
const EVERY_RULE = axe.getRules().map((rule) => rule.ruleId);
const COLOUR_RULES = ["color-contrast", "color-contrast-enhanced", "link-in-text-block"];

async function violations(page) {
  const found = [];
  // A theme changes only colours, so the second needs only the rules about colour.
  for (const [colorScheme, runOnly] of [
    ["light", { type: "rule", values: EVERY_RULE }],
    ["dark", { type: "rule", values: COLOUR_RULES }],
  ]) {
    await page.emulateMedia({ colorScheme });
    // Loading axe, and the new tab that it opens for the sake of frames, cost more than a run.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const builder = new AxeBuilder({ page, axeSource }).setLegacyMode();
    const results = await builder.options({ runOnly, resultTypes: ["violations"] }).analyze();
    expect(results.passes.map((rule) => rule.id)).toContain("color-contrast");
    for (const { id, nodes } of results.violations) {
      found.push(
        ...nodes.map(
          (node) => `${colorScheme}, ${id}, ${node.html.slice(0, 200)}: ${node.failureSummary}`,
        ),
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
      test(`axe finds nothing: ${name}`, async ({ page }) => {
        test.slow();
        expect(await tour(page, name, () => violations(page))).toEqual([]);
      });
    }
  });
}
