import { readFile } from "node:fs/promises";
import { appStarted, expect, openApp, test } from "./support/fixtures.js";

const panic = (page) => page.evaluate(() => dispatchEvent(new Event("mettle-panic")));
const stopped = (page) => page.getByRole("heading", { name: "Mettle has stopped" });

test("after a panic the stored documents can be downloaded, broken ones too", async ({ page }) => {
  await openApp(page);
  await page.evaluate(() => {
    localStorage.setItem("mettle:doc:a", '{"name":"Ælin 🐉"}');
    localStorage.setItem("mettle:doc:b", '{"name":"cut sho');
    localStorage.setItem("another-site", "{}");
  });
  await panic(page);
  await expect(stopped(page)).toBeFocused();

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my data" }).click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toEqual({
    version: 2,
    backup: true,
    documents: ['{"name":"Ælin 🐉"}', '{"name":"cut sho'],
  });
});

test("with storage blocked, the crash page says there is nothing to download", async ({ page }) => {
  await openApp(page);
  await panic(page);
  await page.evaluate(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.getByRole("button", { name: "Download my data" }).click();
  await expect(page.getByRole("status")).toContainText("blocks storage");
});

test("an uncaught wasm trap shows the crash page, and other errors do not", async ({
  page,
  faults,
}) => {
  faults.allow(/on purpose/);
  await openApp(page);
  await page.evaluate(() => reportError(new Error("on purpose")));
  await expect(stopped(page)).toBeHidden();
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("on purpose")));
  await expect(stopped(page)).toBeVisible();
});

test("a wasm that fails to load says so, and Reload recovers", async ({ page, site, faults }) => {
  faults.allow(/Failed to (load|fetch)/);
  site.drop(/\.wasm$/);
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Mettle could not start" })).toBeVisible();
  site.drop(null);
  await page.getByRole("button", { name: "Reload" }).click();
  await appStarted(page);
});
