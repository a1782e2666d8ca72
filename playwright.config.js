import { defineConfig } from "@playwright/test";
import { quickChromiumOptions } from "./tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/playwright",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Chromium can hold back a service worker update for several seconds.
  expect: { timeout: 15_000 },
  timeout: 60_000,
  use: {
    viewport: { width: 360, height: 640 },
    launchOptions: quickChromiumOptions(),
    // Storing the offline copy takes longer than most tests do, so only its own tests allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    actionTimeout: 15_000,
  },
});
