// The offline copy and updates, up to the events that the app hears and sends.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  buildTag,
  downloadUpdate,
  NEXT_VERSION,
  offlineReady,
  reloadOffline,
  writeNextBuild,
} from "./support/builds.js";
import { appStarted, expect, openApp, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "allow" });

const offered = (page) => page.evaluate(() => window.updateOffered === true);
const accept = (page) => page.evaluate(() => dispatchEvent(new Event("mettle-update-accepted")));
const cacheNames = (page) => page.evaluate(() => caches.keys());

let nextBuild;

test.beforeEach(async ({ page, context }, testInfo) => {
  nextBuild = await writeNextBuild(testInfo.outputPath("next"));
  await context.addInitScript(() => {
    addEventListener("mettle-update-ready", () => (window.updateOffered = true));
  });
  await openApp(page);
  await offlineReady(page);
});

test("after one visit the app opens with no network", async ({ page, site }) => {
  expect(await offered(page)).toBe(false);
  await reloadOffline(page, site);
  await openApp(page, "index.html?from=chat");
});

test("a new build is offered, and waits through reloads until accepted", async ({ page, site }) => {
  site.switchTo(nextBuild);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => offered(page)).toBe(true);

  await page.reload();
  await expect.poll(() => offered(page)).toBe(true);
  await expect(buildTag(page)).not.toHaveAttribute("content", NEXT_VERSION);

  await accept(page);
  await expect(buildTag(page)).toHaveAttribute("content", NEXT_VERSION);
  await reloadOffline(page, site);
});

test("accepting in one tab leaves another as it is", async ({ page, context, site }) => {
  const other = await context.newPage();
  await openApp(other);
  site.switchTo(nextBuild);
  await downloadUpdate(page);
  await expect.poll(() => offered(other)).toBe(true);

  await accept(page);
  await expect(buildTag(page)).toHaveAttribute("content", NEXT_VERSION);
  await appStarted(page);
  await expect(buildTag(other)).not.toHaveAttribute("content", NEXT_VERSION);

  await accept(other);
  await expect(buildTag(other)).toHaveAttribute("content", NEXT_VERSION);
});

test("an update cut off half-way leaves the old build working", async ({ page, site }) => {
  site.switchTo(nextBuild);
  site.drop(/\.wasm$/);
  expect(await downloadUpdate(page)).toBe("redundant");
  expect(await offered(page)).toBe(false);
  await reloadOffline(page, site);
  await expect(buildTag(page)).not.toHaveAttribute("content", NEXT_VERSION);
});

for (const file of ["index.html", "manifest.json"]) {
  test(`an update is refused while the host has another build's ${file}`, async ({
    page,
    site,
    errors,
  }) => {
    errors.allow(/integrity|another build/);
    const text = await readFile(join(nextBuild, file), "utf8");
    await writeFile(join(nextBuild, file), `${text.replace(NEXT_VERSION, "another")}\n`);
    site.switchTo(nextBuild);
    expect(await downloadUpdate(page)).toBe("redundant");
  });
}

test("an update deletes the old build's cache and nobody else's", async ({ page, site }) => {
  const neighbours = ["another-site", `mettle:${site.url}beta/ 1`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);
  site.switchTo(nextBuild);
  await downloadUpdate(page);
  await accept(page);
  await expect(buildTag(page)).toHaveAttribute("content", NEXT_VERSION);
  expect(await cacheNames(page)).toEqual([...neighbours, `mettle:${site.url} ${NEXT_VERSION}`]);
});

test("a cache that another site cleared is refilled on the next visit", async ({ page, site }) => {
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("index.html"))))
    .toBe(true);
  await reloadOffline(page, site);
});

test("the crash page's Reload moves to a waiting build", async ({ page, site, crash }) => {
  site.switchTo(nextBuild);
  await downloadUpdate(page);
  await crash();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(buildTag(page)).toHaveAttribute("content", NEXT_VERSION);
});
