// axe-core with every rule, in both themes.

import AxeBuilder from "@axe-core/playwright";
import axe from "axe-core";
import { expect } from "./fixtures.js";

/** Those that are off unless asked for too: level AAA, and the experimental ones. */
const EVERY_RULE = axe.getRules().map((rule) => rule.ruleId);
const COLOUR_RULES = ["color-contrast", "color-contrast-enhanced", "link-in-text-block"];

/**
 * @param {import("@playwright/test").Page} page
 * @param {boolean} inDialog the page behind one cannot be reached, and is looked at on its own
 * @returns {Promise<string[]>}
 */
export async function violations(page, inDialog) {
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
    if (inDialog) builder.include("dialog[open]");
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
