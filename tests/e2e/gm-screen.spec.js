// What the GM always has in view: a combatant, the order, and a log of deeds.

import { expect, test } from "./support/fixtures.js";
import { DESKTOP, dialog, fill, loadDice, log, onPad, region, tap } from "./support/sheet.js";
import {
  addFoes,
  combatants,
  openEncounter,
  seat,
  seatPlayer,
  select,
  targets,
  television,
  turns,
} from "./support/encounter.js";

const block = (page) => region(page, "Stat block");
const deeds = (page) => log(page).locator("li:not(.minor) .deed");

test("the middle shows whoever is next, acting or picked", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openEncounter(page, "Death Clock", ["Ada"], 1);
  await seatPlayer(page, "Odo");
  await expect(block(page)).toContainText(/^Up nextAda/);
  await turns(page, "Ada", "Bandit");
  await expect(block(page)).toContainText(/^ActingBandit/);
  await select(page, "Odo");
  await expect(block(page)).toContainText(/^PickedOdo/);
  await expect(seat(page, "Odo")).toContainText("Not known");
  await expect(seat(page, "Odo")).not.toContainText("Unhurt");
});

test("a deed is one line, which opens to its arithmetic, and Undo strikes it out", async ({
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  await openEncounter(page, "Death Clock", ["Ada"], 2);
  await turns(page, "Ada", "Bandit 1");
  await loadDice(page, 4);
  await block(page)
    .getByRole("list", { name: "Attacks and abilities" })
    .getByRole("button")
    .first()
    .click();
  await tap(targets(page), "Ada");
  await expect(deeds(page)).toHaveText([/^Bandit 1 hits Ada for \d+\. HP 14 → \d+$/]);
  await expect(log(page).getByRole("heading", { name: /Round 1/ })).toBeVisible();
  await expect(log(page)).not.toContainText("Turn starts");

  const working = log(page).getByText(/^Ada: Took/);
  await expect(working).toBeHidden();
  await deeds(page).click();
  await expect(working).toBeVisible();

  await tap(page, "Undo");
  await expect(log(page).getByRole("listitem").first()).toContainText(/hits Ada.*undone/);
  await fill(page, { "Search the log": "bandit 1 hits" });
  await expect(log(page).getByRole("listitem")).toHaveCount(1);
});

test("a phone names who is acting, and has the log one tap away", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 1);
  await turns(page, "Ada", "Bandit");
  await expect(region(page, "Turn")).toContainText(/^BanditActing/);
  await select(page, "Bandit");
  await onPad(page, 3, "Full");
  await tap(page, "Log");
  await expect(deeds(page)).toHaveText(["Bandit takes 3"]);
});

test("a row keeps its height, with the longest name and eight conditions", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 1);
  await addFoes(page, "W".repeat(200), 1);
  await combatants(page).last().click();
  await tap(page, "Actions", "Add a condition");
  const names = await dialog(page).locator(".grid .label").allTextContents();
  await tap(page, "Close");
  for (const name of names.slice(0, 8)) {
    if (await dialog(page).isHidden()) await tap(page, "Actions");
    await tap(page, "Add a condition", name, `Add ${name}`);
    await combatants(page).last().click();
  }
  await tap(page, "Actions", "Hide name", "Close");
  await expect(combatants(page).last()).toContainText("8 conditions");

  for (const size of [{ width: 320, height: 568 }, DESKTOP]) {
    await page.setViewportSize(size);
    const fits = (rows) =>
      rows.map((row) => [
        row.offsetHeight,
        row.scrollHeight <= row.offsetHeight,
        row.scrollWidth <= row.offsetWidth,
      ]);
    const [first, ...rest] = await combatants(page).evaluateAll(fits);
    expect([first, ...rest]).toEqual(Array(3).fill([first[0], true, true]));
  }
});

test("twins look the same in the order, among targets and on the television", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openEncounter(page, "Death Clock", ["Ada"], 3);
  await select(page, "Bandit 2");
  await tap(page, "Actions");
  await fill(page, { "Told apart by": "with a bow" });
  await tap(page, "Close", "Clear the selection", "Longsword");
  const view = await television(page);

  const looks = (scope) =>
    scope
      .filter({ hasText: "Bandit" })
      .locator(".portrait")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.mark, dataset.colour]));
  const inOrder = await looks(combatants(page));
  expect(new Set(inOrder.map(([, colour]) => colour)).size).toBe(3);
  for (const all of [
    combatants(page),
    targets(page).getByRole("button"),
    view.getByRole("listitem"),
  ]) {
    expect(await looks(all)).toEqual(inOrder);
    await expect(all.filter({ hasText: "Bandit 2" })).toContainText("with a bow");
  }
});
