// The page before the wasm has arrived.

import { appStarted, expect, openApp, test } from "./support/fixtures.js";
import { storedDocuments } from "./support/library.js";
import { button, dialog, readyMade, region, tap, vitals } from "./support/sheet.js";

/** Opens the page, and holds the wasm back until the function that it returns is called. */
async function arrive(page, address = "./") {
  await page.goto("about:blank");
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    await (await held).continue();
    await appStarted(page);
  };
}

const progress = (page) => page.getByRole("progressbar", { name: "Opening…" });
const link = (page, name) => page.getByRole("link", { name, exact: true });

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px the welcome screen is the app's own, and nothing moves`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const screen = async () => ({
      words: await page.getByRole("main").ariaSnapshot(),
      places: await page
        .locator("main :is(a, button, h1, h2, .bar > .left)")
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON())),
    });
    const start = await arrive(page);
    await expect(button(page, /^Try Brannoc/)).toBeVisible();
    await expect(progress(page)).toBeHidden();
    const before = await screen();
    await start();
    expect(await screen()).toEqual(before);
  });
}

test("early taps show progress, and the last is carried out once", async ({ page }) => {
  const start = await arrive(page);
  await tap(page, "Try Brannoc", "Try Ysolde", "Try Ysolde");
  await expect(progress(page)).toBeVisible();
  await start();
  await expect(vitals(page)).toContainText("HP");
  expect(await storedDocuments(page)).toHaveLength(1);
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Ysolde/ })).toBeVisible();
});

test("an early tap can open a dialog", async ({ page }) => {
  const start = await arrive(page);
  await tap(page, "New encounter");
  await start();
  await expect(dialog(page)).toContainText("Which game is it in?");
});

test("an early tap on a link opens the app at its screen", async ({ page }) => {
  const start = await arrive(page);
  await tap(page, "Try Brannoc");
  await link(page, "Rules").click();
  await expect(progress(page)).toBeVisible();
  await start();
  await expect(page).toHaveTitle(/^Rules/);
  expect(await storedDocuments(page)).toHaveLength(0);
});

test("a button that is tapped after a link takes its place", async ({ page }) => {
  const start = await arrive(page);
  await link(page, "Rules").click();
  await tap(page, "Try Ysolde");
  await start();
  await expect(vitals(page)).toContainText("HP");
});

test("Back takes an early tap away, and the scroll and the focus are kept", async ({ page }) => {
  const start = await arrive(page);
  await link(page, "Bestiary").click();
  await page.goBack();
  await expect(progress(page)).toBeHidden();
  await link(page, "Bestiary").focus();
  const scrolled = () => region(page, "Characters and encounters").evaluate((box) => box.scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);
  await start();
  await expect(link(page, "Bestiary")).toBeFocused();
  expect(await scrolled()).toBe(before);
});

test("a returning player is never shown the welcome screen", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await page.addInitScript(() => {
    const look = () => {
      window.flashed ||= document.querySelector(".welcome")?.checkVisibility();
      requestAnimationFrame(look);
    };
    look();
  });
  const start = await arrive(page);
  await expect(progress(page)).toBeVisible();
  await start();
  await expect(page.getByRole("link", { name: /^Ysolde/ })).toBeVisible();
  expect(await page.evaluate(() => window.flashed)).toBeFalsy();
});

test("someone who comes by another address is never shown the welcome screen", async ({ page }) => {
  const start = await arrive(page, "./#/rules");
  await expect(progress(page)).toBeVisible();
  await expect(button(page, /^Try Brannoc/)).toBeHidden();
  await start();
});

test("the bar fills as the wasm arrives", async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => (window.bar = document.querySelector("progress")));
  });
  await openApp(page);
  await expect.poll(() => page.evaluate(() => window.bar.position)).toBe(1);
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page offers nothing that it cannot do", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "Mettle" })).toBeVisible();
    await expect(page.getByRole("button").or(progress(page))).toHaveCount(0);
  });
});
