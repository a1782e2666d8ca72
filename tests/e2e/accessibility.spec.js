// Every screen and dialog, under axe-core and on every shape of phone.

import { violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { onEveryPhone } from "./support/layout.js";
import { DESKTOP, dialog } from "./support/sheet.js";
import { TOUR_NAMES, tour } from "./support/tours.js";

// With motion, colours would be read half-way between the themes.
test.use({ reducedMotion: "reduce" });
test.slow();

const THEMES = ["light", "dark"];

for (const [index, name] of TOUR_NAMES.entries()) {
  test(`on phones, all is accessible, whole and within reach: ${name}`, async ({ page, crash }) => {
    const layoutErrors = await onEveryPhone(page);
    const inspect = async () => [...(await violations(page, THEMES)), ...(await layoutErrors())];
    expect(await tour(page, name, inspect, crash)).toEqual([]);
  });

  test(`on a desktop, all is accessible: ${name}`, async ({ page, crash }) => {
    await page.setViewportSize(DESKTOP);
    // The tours share most of a desktop page, so they take turns at the themes.
    const theme = THEMES[index % 2];
    // A dialog is the same in every layout.
    const inspect = async () => ((await dialog(page).isVisible()) ? [] : violations(page, [theme]));
    expect(await tour(page, name, inspect, crash)).toEqual([]);
  });
}
