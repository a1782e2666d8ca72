// As from a phone on the LAN: a page that is not a secure context.

import { quickChromiumOptions } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { download, toList, toSettings } from "./support/library.js";
import {
  alertSaying,
  expectHp,
  field,
  go,
  lastStep,
  onPad,
  readyMade,
  reload,
  tap,
} from "./support/sheet.js";

// Browsers trust the loopback address, so the test's own server goes by another name.
const HOST = "mettle.test";
const options = quickChromiumOptions();
test.use({
  launchOptions: {
    ...options,
    args: [...options.args, "--no-proxy-server", `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
  },
  baseURL: ({ site }, use) => use(site.url.replace("127.0.0.1", HOST)),
});

test("over plain http the app plays, rolls, saves and exports", async ({ page }) => {
  await readyMade(page, "Ysolde");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await onPad(page, 5, "Full");
  await reload(page);
  await expectHp(page, 9);
  await go(page, "Skills");
  await tap(page, "Roll Evade");
  await expect(lastStep(page)).toContainText("Evade");

  await toList(page);
  await toSettings(page);
  await expect(page.getByRole("heading", { name: "Theme" })).toBeVisible();
  await expect(page.getByText("Keep the screen awake")).toHaveCount(0);
  expect((await download(page, "Back up everything")).text).toContain("Ysolde");
  await toList(page);
  await tap(page, "Manage Ysolde", "Share a link", "Copy the link");
  await expect(alertSaying(page, "Select the link and copy it")).toBeVisible();
  await expect(field(page, "Link")).toHaveValue(new RegExp(`^http://${HOST}`));
});
