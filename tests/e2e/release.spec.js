// What the sealed release promises before any screen of the app is involved.

import { appStarted, expect, openApp, test } from "./support/fixtures.js";

test("the splash shows while the wasm downloads", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Mettle" })).toBeVisible();
  await expect(page.getByText("Opening…")).toBeVisible();
  await (await held).continue();
  await appStarted(page);
});

test.describe("with service workers blocked", () => {
  test.use({ serviceWorkers: "block" });

  test("the app starts from one script, one stylesheet and one wasm", async ({ page, site }) => {
    await openApp(page);
    const kinds = site.requests.flatMap((file) => file.match(/^mettle-\w+\.(\w+)$/)?.[1] ?? []);
    expect(kinds.sort()).toEqual(["css", "js", "wasm"]);
  });
});

test("the app starts where there is no service worker, as on plain http", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await openApp(page);
});

test("the policy blocks inline script and inline style", async ({ page, faults }) => {
  faults.allow(/CSP violation|Content Security Policy/);
  await openApp(page);
  const effects = await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.injected = true";
    document.body.append(script);
    document.body.setAttribute("style", "display: none");
    return { ran: "injected" in window, hid: getComputedStyle(document.body).display === "none" };
  });
  expect(effects).toEqual({ ran: false, hid: false });
});

test("Chromium finds the app installable", async ({ page, context }) => {
  await openApp(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test runs in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
