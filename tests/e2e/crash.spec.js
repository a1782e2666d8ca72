import { committed, spoilDatabase } from "./support/database.js";
import { appStarted, expect, openApp, test } from "./support/fixtures.js";
import { blockStorage, download, fillStorage, sheetOf } from "./support/library.js";
import { onPad, readyMade, reload } from "./support/sheet.js";

const stopped = (page) => page.getByRole("heading", { name: "Mettle has stopped" });

test("the crash page gives a panic's message, and its file and line", async ({ page, crash }) => {
  await openApp(page);
  await crash("Out of <b>elements</b>");
  const report = page.getByText(/^panicked at/);
  await expect(report).toContainText(/panicked at \S+\.rs:\d+:\d+/);
  await expect(report).toContainText("Out of <b>elements</b>");
});

test("after a panic the stored documents can be downloaded, broken ones too", async ({
  page,
  crash,
}) => {
  await openApp(page);
  await page.evaluate(() => {
    localStorage.setItem("mettle:doc:a", '{"name":"Ælin 🐉"}');
    localStorage.setItem("mettle:doc:b", '{"name":"cut sho');
    localStorage.setItem("another-site", "{}");
  });
  await crash();
  await expect(stopped(page)).toBeFocused();

  expect(JSON.parse((await download(page, "Download my data")).text)).toEqual({
    version: 3,
    backup: true,
    documents: ['{"name":"Ælin 🐉"}', '{"name":"cut sho'],
  });
});

for (const [lagging, spoil] of Object.entries({
  localStorage: fillStorage,
  "the database": (page) => spoilDatabase(page).then(() => reload(page)),
})) {
  test(`the download has the newest step, though ${lagging} lacks it`, async ({ page, crash }) => {
    await readyMade(page, "Ysolde");
    await committed(page, "Ysolde");
    await spoil(page);
    await onPad(page, 5, "Full");
    await crash();
    const { text } = await download(page, "Download my data");
    expect(sheetOf(JSON.parse(JSON.parse(text).documents[0])).health).toEqual({ Up: { hp: 9 } });
  });
}

test("with both stores blocked, the crash page says there is nothing to download", async ({
  page,
  crash,
}) => {
  await blockStorage(page);
  await spoilDatabase(page);
  await openApp(page);
  await crash();
  await page.getByRole("button", { name: "Download my data" }).click();
  await expect(page.getByRole("status")).toContainText("blocks storage");
});

test("an uncaught wasm trap shows the crash page, and other errors do not", async ({
  page,
  errors,
}) => {
  errors.allow(/on purpose/);
  await openApp(page);
  await page.evaluate(() => reportError(new Error("on purpose")));
  await expect(stopped(page)).toBeHidden();
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("on purpose")));
  await expect(stopped(page)).toBeVisible();
});

test("a wasm that fails to load says so, and Reload recovers", async ({ page, site, errors }) => {
  errors.allow(/Failed to (load|fetch)/);
  site.drop(/\.wasm$/);
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Mettle could not start" })).toBeVisible();
  site.drop(null);
  await page.getByRole("button", { name: "Reload" }).click();
  await appStarted(page);
});
