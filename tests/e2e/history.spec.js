// Undo, redo, the log, and keeping the player's place.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  button,
  createFromNumbers,
  dialog,
  due,
  expectStamina,
  fill,
  go,
  goToLog,
  log,
  newCharacter,
  onPad,
  readyMade,
  realDice,
  region,
  reload,
  tap,
  vitals,
} from "./support/sheet.js";

test("undoing a hit and a collapse leaves no trace", async ({ page }) => {
  await newCharacter(page, "Unbound Tales", { "Maximum stamina": 30 });
  const before = await vitals(page).ariaSnapshot();
  await onPad(page, 50, "Take");
  await tap(page, "Start turn");
  await realDice(page, 2, 3);
  await expect(button(page, "Prone")).toBeVisible();
  await tap(page, "Undo Capacity save", "Undo Start turn", "Undo Took 50");
  await expectStamina(page, 30, 0);
  expect(await vitals(page).ariaSnapshot()).toBe(before);
  await expect(button(page, "Prone").or(due(page))).toHaveCount(0);
  await expect(button(page, "Undo"), "nothing is left to undo").toBeVisible();
});

test("undo and redo say what they revert, and survive a reload", async ({ page }) => {
  await newCharacter(page, "Unbound Tales");
  await onPad(page, 5, "Take");
  await onPad(page, 7, "Take");
  await reload(page);
  await tap(page, "Undo Took 7");
  await expectStamina(page, 35, 0);
  await reload(page);
  await tap(page, "Redo Took 7");
  await expectStamina(page, 28, 0);

  await tap(page, "Undo");
  await onPad(page, 1, "Take");
  await expect(button(page, /^Redo/), "a new step clears redo").toBeHidden();
  await expectStamina(page, 34, 0);
});

test("undo says when a step was, if that was another day", async ({ page }) => {
  await page.clock.setFixedTime("2031-03-14T12:00:00");
  await newCharacter(page, "Unbound Tales");
  await onPad(page, 5, "Take");
  await expect(button(page, /^Undo Took 5/)).toBeVisible();
  await page.clock.setFixedTime("2031-03-21T12:00:00");
  await reload(page);
  await expect(button(page, /^Undo/)).toHaveAccessibleName(/14.*Took 5/);
});

test("Back, Forward and reload keep the player's place", async ({ page }) => {
  await openApp(page);
  await go(page, "New character");
  await createFromNumbers(page);
  await onPad(page, 5, "Take");
  await go(page, "Skills");
  await go(page, "Gear");
  await reload(page);
  await tap(page, "Add armour");
  await expect(dialog(page)).toBeVisible();

  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(region(page, "Gear")).toBeVisible();
  await page.goBack();
  await expect(region(page, "Skills")).toBeVisible();
  await page.goBack();
  await expectStamina(page, 35, 0);
  // Not the form, which would make a second character.
  await page.goBack();
  await expect(region(page, "Characters and encounters")).toBeVisible();
  await page.goForward();
  await expectStamina(page, 35, 0);
  await page.goForward();
  await expect(region(page, "Skills")).toBeVisible();
});

test("the log is by round, newest first, and is copied as text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await readyMade(page, "Brannoc");
  await tap(page, "Start turn");
  await onPad(page, 17, "Blunt", "2 dice");
  await tap(page, "End turn", "Start turn");
  await goToLog(page);
  await expect(log(page).getByRole("heading")).toContainText(["Round 2", "Round 1"]);
  await tap(page, "Copy as text");
  await expect(page.getByText("The log is copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Round 1.*Took 11.*17 Blunt − 6 Brigandine/,
  );
});

test("the log is divided by day and round", async ({ page }) => {
  const headings = log(page).getByRole("heading");
  await page.clock.setFixedTime("2031-03-14T12:00:00");
  await readyMade(page, "Brannoc");
  await onPad(page, 17, "Blunt", "2 dice");
  await goToLog(page);
  await expect(headings).toHaveText(["Log", "Today"]);
  await page.clock.setFixedTime("2031-03-21T12:00:00");
  await go(page, "Play");
  await tap(page, "Start turn");
  await goToLog(page);
  await expect(headings).toHaveText(["Log", "Today · Round 1", "Mar 14, 2031"]);
});

test.describe(() => {
  test.use({ timezoneId: "Asia/Kolkata", shortTimers: false });

  test("the log's days are local, and an open log sees midnight pass", async ({ page }) => {
    const headings = log(page).getByRole("heading");
    await page.clock.install({ time: "2031-03-14T23:45:00+05:30" });
    await readyMade(page, "Brannoc");
    await onPad(page, 1, "Take");
    await page.clock.fastForward("25:00");
    await onPad(page, 2, "Take");
    await goToLog(page);
    await expect(headings).toHaveText(["Log", "Today", "Mar 14, 2031"]);
    await page.clock.fastForward("24:00:00");
    await expect(headings).toHaveText(["Log", "Mar 15, 2031", "Mar 14, 2031"]);
  });
});

test("Back after creation goes to where the player came from", async ({ page }) => {
  await openApp(page);
  await go(page, "New character");
  await tap(page, "Begin", "Dwarf", "Next", "Ranger", "Next");
  await go(page, "Gear");
  await tap(page, "100 sp", "Close", "Finish");
  await expect(vitals(page)).toBeVisible();
  await page.goBack();
  await expect(region(page, "Characters and encounters")).toBeVisible();
});

test("a Back that is refused over a wrong value adds no entry, and the next only closes the dialog", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  await tap(page, /\/ \d+ stamina$/);
  await fill(page, { "Hit points": "two" });
  // Chrome has Back pass over a page that adds an entry with no tap, and so leave the app.
  await page.evaluate(() => (history.pushState = () => console.error("An entry was added")));
  const entry = await page.evaluate(() => history.state);
  await page.evaluate(() => history.back());
  await expect(dialog(page)).toContainText("close again");
  await page.waitForFunction((entry) => history.state === entry, entry);
  await page.evaluate(() => history.back());
  await expect(dialog(page)).toBeHidden();
  await expectStamina(page, 40, 0);
});
