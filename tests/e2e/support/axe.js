// axe-core with every rule.

import AxeBuilder from "@axe-core/playwright";
import axe from "axe-core";
import { expect } from "./fixtures.js";
import { dialog } from "./sheet.js";

/** Those that are off unless asked for too: level AAA, and the experimental ones. */
const EVERY_RULE = axe.getRules().map((rule) => rule.ruleId);
const COLOUR_RULES = ["color-contrast", "color-contrast-enhanced", "link-in-text-block"];

/**
 * @param {import("@playwright/test").Page} page
 * @param {("light" | "dark")[]} themes
 * @returns {Promise<string[]>}
 */
export async function violations(page, themes) {
  const found = [];
  // The page behind a dialog cannot be reached, and is looked at on its own.
  const inDialog = await dialog(page).isVisible();
  for (const colorScheme of themes) {
    // A theme changes only colours, so a second needs only the rules about colour.
    const runOnly = { type: "rule", values: colorScheme === themes[0] ? EVERY_RULE : COLOUR_RULES };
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
