// A real browser, with its profile on disk, whose processes are killed as a phone kills an app's.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";
import { committed } from "./support/database.js";
import { expect, openApp, test as base, watchForErrors } from "./support/fixtures.js";
import { library, listed, sheetOf, storedDocuments, storeParty } from "./support/library.js";
import { expectStamina, goToLog, log, onPad, tap } from "./support/sheet.js";
import { combatants, openEncounter } from "./support/encounter.js";

const test = base.extend({
  /** Starts the browser on the test's one profile. Each start first kills the one before. */
  start: async ({ baseURL }, use) => {
    let kill = async () => {};
    const errors = [];
    await use(async () => {
      await kill();
      const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), {
        ...chromiumOptions(),
        baseURL,
        serviceWorkers: "block",
        viewport: { width: 360, height: 640 },
      });
      errors.push(await watchForErrors(context, new URL(baseURL).origin));
      const devtools = await context.browser().newBrowserCDPSession();
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      kill = async () => {
        const closed = context.waitForEvent("close");
        // The browser leads a process group, which holds all of its processes.
        process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
        await closed;
      };
      return context.newPage();
    });
    await kill();
    expect(errors.flat(), "errors in the browser").toEqual([]);
  },
});

const tough = (sheet) => Object.assign(sheet, { stamina: 9000, max_stamina: 9000 });

test("thirty hits survive a kill, with their log and their undo", async ({ start }) => {
  let page = await start();
  await storeParty(page, "Unbound Tales", { Ada: tough });
  await listed(page, "Ada").click();
  for (let hits = 0; hits < 30; hits++) await onPad(page, 1, "Take");
  await committed(page, "→ 8970");

  page = await start();
  await openApp(page, "./#/c/Ada/play");
  await expectStamina(page, 8970, 0);
  await tap(page, "Undo");
  await expectStamina(page, 8971, 0);
  await goToLog(page);
  await tap(page, "Show earlier");
  await expect(log(page).getByText(/^Took 1/)).toHaveCount(30);
});

test("an erasure survives a kill", async ({ start }) => {
  let page = await start();
  await storeParty(page, "Death Clock", ["Ada", "Tam"]);
  await committed(page, '"id":"Ada"');
  await tap(page, "Manage Ada", "Delete", "Erase Ada", "Erase for good");
  await listed(page, "Tam").click();
  await onPad(page, 5, "Full");
  await committed(page, "Took 5");

  page = await start();
  await openApp(page);
  await expect(listed(page, "Tam")).toContainText("9 / 14");
  await expect(library(page)).not.toContainText("Ada");
});

/** Runs in the page. Taps these buttons over and over, as fast as the app can follow. */
async function keepTapping(labels) {
  for (;;) {
    for (const label of labels) {
      const buttons = [...document.querySelectorAll("button")];
      buttons.find((one) => new RegExp(label).test(one.ariaLabel ?? one.textContent)).click();
      await new Promise((next) => setTimeout(next));
    }
  }
}

test("a kill in the middle of play leaves each hit on all of its targets or on none", async ({
  start,
}) => {
  test.setTimeout(120_000);
  let page = await start();
  await openEncounter(page, "Unbound Tales", { Ada: tough, Bo: tough, Cy: tough });
  const address = page.url();
  let left = 9000;
  for (const more of [3, 40, 9]) {
    // It ends only with the browser.
    page.evaluate(keepTapping, ["^Ada", "^Bo", "^Cy", "^1$", "^Take"]).catch(() => {});
    await committed(page, `→ ${left - more}`);

    page = await start();
    await openApp(page, address);
    const shown = async () =>
      (await combatants(page).allTextContents()).map((row) => Number(row.match(/(\d{4}) ?\//)[1]));
    await expect.poll(async () => (await shown())[0]).toBeLessThanOrEqual(left - more);
    [left] = await shown();
    expect(await shown()).toEqual([left, left, left]);

    const documents = await storedDocuments(page);
    const sheets = documents.filter(({ content }) => content.Character);
    expect(sheets.map((one) => sheetOf(one).stamina)).toEqual([left, left, left]);
    const encounter = documents.find(({ content }) => content.Table);
    expect(encounter.history.log.at(-1).text).toContain(`→ ${left}`);
  }
  await tap(page, "Undo");
  await expect(combatants(page)).toContainText(Array(3).fill(String(left + 1)));
});
