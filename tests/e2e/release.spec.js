// What the sealed release promises before any screen of the app is involved.

import { expect, openApp, test } from "./support/fixtures.js";

test("the app starts from one script, one stylesheet and one wasm", async ({ page, site }) => {
  await openApp(page);
  const kinds = site.requests.flatMap((file) => file.match(/^mettle-\w+\.(\w+)$/)?.[1] ?? []);
  expect(kinds.sort()).toEqual(["css", "js", "wasm"]);
});

test("the app starts where there is no service worker, as on plain http", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await openApp(page);
});

test("the policy blocks inline script and inline style", async ({ page, errors }) => {
  errors.allow(/CSP violation|Content Security Policy/);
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
