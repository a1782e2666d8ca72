// The forecast: of a scene, of changes to it, of scenes in a row and of a fight, and its workers.

import { offlineReady, reloadOffline } from "./support/builds.js";
import { openScene, readyMadeCampaign, scenes, toOverview } from "./support/campaign.js";
import { forecast } from "./support/encounter.js";
import { expect, openApp, test } from "./support/fixtures.js";
import {
  button,
  card,
  DESKTOP,
  dialog,
  fill,
  onPad,
  realDice,
  region,
  reload,
  tap,
} from "./support/sheet.js";

const verdict = (scope) => forecast(scope).getByRole("heading");
const changes = (page) => card(page, "If you change it").getByRole("listitem");
const batches = (page) => page.evaluate(() => window.batches);

/** All that a forecast says, once it has played all its fights. */
async function finished(scope) {
  await expect(forecast(scope)).toHaveAttribute("aria-busy", "false", { timeout: 40_000 });
  await expect(forecast(scope)).toContainText(/10,000 fights, ± 1 point|[\d,]+ runs, ±/);
  return forecast(scope).innerText();
}

/** Ashfall, with its first scene ended before a blow, at the last scene, which is given a second ogre. */
async function atTheForge(page, size = DESKTOP) {
  await readyMadeCampaign(page, "Ashfall");
  await tap(page, "Encounter menu");
  await button(dialog(page), /^End (battle|scene)/).click();
  await tap(page, "End the scene");
  await page.setViewportSize(size);
  await openScene(page, "The deep forge");
  await button(page, "One more Hill ogre").click();
}

/** Counts the workers and their batches, on a device with so many cores. */
function watchWorkers(page, cores) {
  return page.addInitScript((cores) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: cores, configurable: true });
    Object.assign(window, { batches: 0, workers: new Set() });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (batch) {
      window.batches++;
      window.workers.add(this);
      post.call(this, batch);
    };
  }, cores);
}

test("a scene leads with its verdict, which − and + move with no other between", async ({
  page,
}) => {
  await atTheForge(page);
  const said = await finished(page);
  expect(said).toMatch(
    /^(Fair|Hard|Deadly)\s.*Someone (dies|goes down) in \d+% of fights, most often \w+\./s,
  );
  expect(said).toMatch(/Odo uses .*Fire bolt.*heals with Mend/);
  const before = await verdict(page).innerText();
  await expect(scenes(page).filter({ hasText: "The deep forge" })).toContainText(before.trim());

  await verdict(page).evaluate((heading) => {
    window.seen = [];
    const note = () => window.seen.push(heading.textContent.trim());
    new MutationObserver(note).observe(heading, { childList: true, subtree: true });
  });
  await tap(page, "One fewer Hill ogre");
  await expect(verdict(page)).toHaveText(/^Easy\s*$/);
  await finished(page);
  expect(
    [...new Set(await page.evaluate(() => window.seen))].filter((word) => word !== before.trim()),
  ).toEqual(["Easy"]);
  await expect(scenes(page).filter({ hasText: "The deep forge" })).toContainText("Easy");

  await button(page, /^Undo/).click();
  await expect(verdict(page)).toHaveText(before);
  await reload(page);
  expect(await finished(page)).toBe(said);
});

test("a change is made by a tap, and then has the figure that it promised", async ({ page }) => {
  await atTheForge(page, { width: 360, height: 640 });
  const fewer = changes(page).filter({ hasText: "One Mire goblin fewer" });
  await expect(fewer).toHaveAttribute("aria-busy", "false", { timeout: 40_000 });
  const [, chance, word] = (await fewer.innerText()).match(/(\d+%) \D*?(\w+)$/s);
  await fewer.getByRole("button").click();
  await expect(button(page, "Remove Mire goblin")).toBeVisible();
  expect(await finished(page)).toMatch(new RegExp(`^${word}.* in ${chance}`, "s"));
  await toOverview(page);
  await scenes(page).last().scrollIntoViewIfNeeded();
  await expect(scenes(page).last()).toContainText(word);
});

test("scenes in a row carry wounds over, unless the GM picks a rest between them", async ({
  page,
}) => {
  await atTheForge(page);
  await openScene(page, "The gate");
  await button(page, "One more Mire goblin").click({ clickCount: 5 });
  await tap(page, "Forecast several scenes in a row");
  const rows = dialog(page).getByRole("list", { name: "Scenes in the row" }).getByRole("listitem");
  await expect(rows).toHaveText([/The gate/, /The deep forge/]);
  const lost = async () => 100 - Number((await finished(dialog(page))).match(/wins (\d+)%/)[1]);
  const tired = await lost();
  await tap(rows.last(), "Down Time");
  await expect.poll(lost).toBeLessThan(tired - 5);
  const rested = await lost();
  await tap(rows.last(), "Short rest");
  await fill(rows.last(), { "Stamina regained": 0 });
  await expect.poll(lost).toBeGreaterThan(rested + 2);

  await tap(page, "Done", "Forecast several scenes in a row");
  await expect(button(rows.last(), "Short rest")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Leave out The gate", "Add The gate");
  await expect(rows).toHaveText([/The deep forge/, /The gate/]);
  await tap(page, "Done", "Forecast several scenes in a row");
  await expect(rows).toHaveText([/The deep forge/, /The gate/]);
});

test("a member who is out of the running scene is counted in a later one", async ({ page }) => {
  await readyMadeCampaign(page, "Ashfall");
  await page.setViewportSize(DESKTOP);
  await button(region(page, "Combatants"), /^Wren/).click();
  await tap(page, "Actions", "Remove from the encounter");
  await openScene(page, "The deep forge");
  await reload(page);
  await expect(forecast(page).getByRole("listitem")).toHaveCount(3);
  await expect(verdict(page)).not.toContainText("without");
});

test("in a fight it is one line, which follows the play", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await readyMadeCampaign(page, "Ashfall");
  await tap(page, "Roll initiative");
  await realDice(page, 9, 2);
  await expect(forecast(page)).toHaveText(/^Easy\s*from here/);
  const { height } = await forecast(page).boundingBox();
  await tap(region(page, "Combatants"), "Odo");
  await onPad(page, 90, "Take");
  await expect(forecast(page)).toHaveText(/^Deadly\s*from here\s*Odo dies in >99%/);
  expect((await forecast(page).boundingBox()).height).toBe(height);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(button(page, "Forecast: Deadly")).toBeInViewport();
});

test("one worker and four give the same figures, and none starts until it is needed", async ({
  page,
  site,
}) => {
  await watchWorkers(page, 2);
  await openApp(page);
  await tap(page, "Try Brannoc");
  await expect(region(page, "Pad")).toBeVisible();
  expect(site.requests.filter((file) => file.includes("forecast"))).toEqual([]);
  await page.evaluate(() => localStorage.clear());
  await atTheForge(page);
  const alone = await finished(page);
  expect(await page.evaluate(() => window.workers.size)).toBe(1);
  await watchWorkers(page, 5);
  await reload(page);
  expect(await finished(page)).toBe(alone);
  expect(await page.evaluate(() => window.workers.size)).toBe(4);
});

test("the workers rest when nothing has changed, and while the page is hidden", async ({
  page,
}) => {
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const frames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });
  await watchWorkers(page, 2);
  await atTheForge(page);
  await finished(page);
  await expect(page.locator("[aria-busy=true], .stale")).toHaveCount(0, { timeout: 40_000 });
  const played = await batches(page);
  await tap(page, "Edit the scene");
  await fill(region(page, "Scene"), { Notes: "The ogre snores." });
  await hide(true);
  await frames();
  await hide(false);
  await frames();
  expect(await batches(page)).toBe(played);

  await hide(true);
  await button(page, "One more Hill ogre").click();
  await frames();
  expect(await batches(page)).toBe(played);
  await hide(false);
  await finished(page);
  await expect(verdict(page)).toHaveText(/^Deadly/);
});

test("the workers pause while a finger taps, and then go on by themselves", async ({ page }) => {
  await watchWorkers(page, 2);
  await atTheForge(page);
  await finished(page);
  // The app's pause is the longer of two timers that start together, however slow the machine.
  const duringTap = await button(page, "One more Hill ogre").evaluate(async (more) => {
    const wait = (time) => new Promise((elapsed) => setTimeout(elapsed, time));
    const atRest = window.batches;
    more.click();
    while (window.batches < atRest + 10) await wait(0);
    const before = window.batches;
    const tapped = wait(200);
    more.dispatchEvent(new PointerEvent("pointerdown"));
    await tapped;
    return window.batches - before;
  });
  expect(duringTap).toBe(0);
  await finished(page);
});

test("a worker that cannot load is reported, and can be tried again", async ({
  page,
  site,
  errors,
}) => {
  errors.allow(/Failed to (fetch|load)|net::ERR/);
  site.drop(/forecast.*wasm/);
  await atTheForge(page);
  // A change tries again by itself. After this tap, no such try is still to come.
  await tap(page, "Try again");
  await expect(forecast(page)).toContainText("could not be loaded");
  site.drop(null);
  await tap(page, "Try again");
  await finished(page);
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("the first forecast needs no network", async ({ page, site }) => {
    await openApp(page);
    await offlineReady(page);
    await reloadOffline(page, site);
    await tap(page, "Run The Fen Road");
    await button(page, /^Forecast/).click();
    expect(await finished(page)).toContain("Isa uses");
  });
});
