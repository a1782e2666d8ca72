// The player's own entries: their excerpts, and the page on which they are written.

import { expect, test } from "./support/fixtures.js";
import { anotherTab, storeParty } from "./support/library.js";
import {
  DESKTOP,
  card,
  dialog,
  field,
  fill,
  goToEntries,
  readyMade,
  reload,
  tap,
} from "./support/sheet.js";

const entries = (page) => card(page, "Entries").getByRole("listitem");

test.beforeEach(async ({ page }) => {
  await readyMade(page, "Brannoc");
  await goToEntries(page);
});

test("the editor fills the window, Back closes it, and what was typed is one step", async ({
  page,
}) => {
  await tap(page, "Write an entry");
  for (const size of [DESKTOP, page.viewportSize()]) {
    await page.setViewportSize(size);
    await expect.poll(() => dialog(page).boundingBox()).toEqual({ x: 0, y: 0, ...size });
    expect((await field(page, "Text").boundingBox()).height).toBeGreaterThan(size.height / 2);
  }
  await field(page, "Title").pressSequentially("The inn");
  await field(page, "Text").pressSequentially("We slept. ");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(entries(page)).toHaveText([/The inn.*We slept\./, /The ford/]);
  await tap(page, "Undo Wrote The inn");
  await expect(entries(page)).toHaveCount(1);
});

test("a long entry is listed as an excerpt, which follows a search", async ({ page }) => {
  const Text = `${"It rained. ".repeat(60)}The Duke lied.`;
  await tap(page, "The ford");
  await fill(page, { Text });
  await reload(page);
  await expect(entries(page)).not.toContainText("Duke");
  await fill(page, { "Search the journal": "duke" });
  await expect(entries(page).locator("mark")).toHaveText("Duke");
  await tap(page, "The ford");
  await expect(field(page, "Text")).toHaveValue(Text);
});

test("an entry that is emptied or removed goes, and Undo brings it back", async ({ page }) => {
  await tap(page, "The ford");
  await fill(page, { Title: "", Text: "" });
  await tap(page, "Done");
  await expect(entries(page)).toHaveCount(0);
  await tap(page, "Undo", "The ford", "Remove");
  await expect(entries(page)).toHaveCount(0);
  await tap(page, "Undo");
  await expect(entries(page)).toHaveText(/ferryman/);
});

test("two tabs write in one new entry, and it stays one", async ({ page }) => {
  await tap(page, "Write an entry");
  await fill(page, { Title: "The inn" });
  const other = await anotherTab(page);
  await tap(other, "The inn");
  await fill(other, { Text: "We slept." });
  await expect(field(page, "Text")).toHaveValue("We slept.");
  await fill(page, { Title: "The old inn" });
  await tap(page, "Done");
  await expect(entries(page)).toHaveText([/The old inn.*We slept\./, /The ford/]);
});

test.describe("a long journal and a full pack", () => {
  test.beforeEach(async ({ page }) => {
    await page.evaluate(() => location.replace("#/"));
    const numbered = (make) =>
      Array.from({ length: 40 }, (_, n) => ({ id: n + 1, ...make(n + 1) }));
    await storeParty(page, "Death Clock", {
      Tam: ({ profile }) => {
        profile.journal = numbered((n) => ({ title: `Evening ${n}`, date: "", text: `Inn${n}.` }));
        profile.items = numbered((n) => ({ name: `Trinket ${n}`, quantity: 1, hundredths: 0 }));
      },
    });
    await page.getByRole("link", { name: "Tam" }).click();
  });

  test("the newest entries are listed first, and a search looks through all", async ({ page }) => {
    await goToEntries(page);
    await expect(entries(page)).toHaveCount(30);
    await expect(entries(page).first()).toContainText("Evening 40");
    await fill(page, { "Search the journal": "inn1." });
    await expect(entries(page)).toHaveText(["Evening 1Inn1."]);
    await fill(page, { "Search the journal": "" });
    await tap(page, "Show earlier entries");
    await expect(entries(page)).toHaveCount(40);
  });

  test("the desktop's summary of gear lists the first items, and then all", async ({ page }) => {
    await page.setViewportSize(DESKTOP);
    const trinkets = card(page, "Gear").getByRole("listitem").filter({ hasText: "Trinket" });
    await expect(trinkets).toHaveCount(30);
    await tap(page, "Show all 40");
    await expect(trinkets).toHaveCount(40);
  });
});
