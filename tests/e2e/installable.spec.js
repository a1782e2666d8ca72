import { chromiumOptions } from "./support/chromium.js";
import { expect, openApp, test } from "./support/fixtures.js";

// The headless shell cannot install apps, and so would report no error.
test.use({ launchOptions: chromiumOptions(), serviceWorkers: "allow" });

test("Chromium finds the app installable", async ({ page, context }) => {
  await openApp(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test runs in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
