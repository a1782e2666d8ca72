// The Play screen: one turn button, one kind of tile, and nothing cut short.

import { expect, test } from "./support/fixtures.js";
import { onEveryPhone } from "./support/layout.js";
import {
  addCondition,
  alertSaying,
  button,
  dialog,
  die,
  digits,
  due,
  expectClock,
  expectStamina,
  field,
  figure,
  lastStep,
  loadDice,
  newCharacter,
  onPad,
  pad,
  readyMade,
  realDice,
  region,
  starting,
  tap,
  vitals,
} from "./support/sheet.js";

const tile = (page, name) => page.getByRole("listitem").filter({ has: figure(page, name) });
const top = async (locator) => (await locator.boundingBox()).y;

test("a weapon's whole turn is three taps, and the rarer steps wait behind the turn", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  await expect(region(page, "Play")).not.toContainText(/Victor|Milestone/);
  await expect(figure(page, "End turn")).toHaveCount(0);
  await tap(page, "Start turn", "Roll Warhammer");
  await expect(lastStep(page)).toContainText(/\d+ Blunt, 2 dice/);
  for (const gone of ["Start turn", "Rest", "End battle"]) {
    await expect(figure(page, gone)).toHaveCount(0);
  }
  await tap(page, "End turn");
  await expect(figure(page, "Start turn")).toContainText("Round 2");
  await tap(page, "More steps", "End battle");
  await expect(figure(page, "Rest")).toBeVisible();
});

test("every tile opens its roll, and its die rolls at once", async ({ page }) => {
  await readyMade(page, "Brannoc");
  for (const name of ["Warhammer", "Second wind", "Treat an ally", "Athletics"]) {
    await tap(page, name);
    await expect(due(page)).toBeVisible();
    await tap(page, "Cancel", `Roll ${name}`);
    await expect(pad(page)).toBeVisible();
    await expect(lastStep(page).getByRole("group").first()).toBeVisible();
    await tap(page, "Undo");
  }
});

test("a tile with no roll shows what it does before it is paid for", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await tap(page, "Ward");
  await expect(dialog(page).getByText("Favor on an ally's next Evade")).toHaveCount(1);
  await tap(page, "Close");
  await expect(figure(page, "WP")).toContainText("10 / 10");
  await tap(page, "Ward", "Use it", "Use Ward");
  await expect(figure(page, "WP")).toContainText("6 / 10");
});

test("healing asks for whom", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 20, "Take");
  await loadDice(page, 3);
  await expect(tile(page, "Healing salve")).toContainText("a Recovery");
  await tap(page, "Roll Healing salve", "An ally");
  await expect(lastStep(page)).toContainText("8 healing, for a Recovery");
  await expectStamina(page, 20, 0);
  await tap(page, "Healing salve", "Me");
  await realDice(page, 1, 2);
  await expectStamina(page, 25, 0);
  await expect(tile(page, "Healing salve")).toHaveClass(/refused/);
  await expect(tile(page, "Healing salve")).toContainText("heals 2d8+2");
});

test("the Stunned keep their figures, and are told why they cannot act", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await addCondition(page, "Stunned");
  await expect(figure(vitals(page), "Stunned")).toBeVisible();
  await expect(tile(page, "Longsword")).toHaveClass(/refused/);
  await expect(tile(page, "Longsword")).toContainText(/1d8\+2 Slashing.*Not while Stunned/);
  await die(page, "Longsword").click();
  await expect(alertSaying(page, "Not while Stunned.")).toBeVisible();
});

test("a condition that the sheet does not apply says so", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await addCondition(page, "Stunned");
  await addCondition(page, "Prone");
  await expect(button(vitals(page), "Stunned no effect applied")).toBeVisible();
  await expect(button(vitals(page), "Prone")).toBeVisible();
});

test("the Wounded see the way out first, and what would kill them", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await figure(page, "SP").scrollIntoViewIfNeeded();
  await onPad(page, 14, "Piercing", "Full");
  const wayOut = figure(page, "An ally stabilizes me");
  await expect(wayOut).toBeInViewport({ ratio: 1 });
  expect(await top(wayOut)).toBeLessThan(await top(figure(page, "Start turn")));
  await tap(page, "Start turn", "Use Run");
  await expectClock(page, 3);
  await expect(tile(page, "Longsword")).toHaveClass(/fatal/);
  await expect(tile(page, "Longsword")).toContainText("3 ticks, fatal");

  const colour = (name) =>
    button(vitals(page), name).evaluate((one) => getComputedStyle(one).color);
  const danger = await colour("Wounded");
  await tap(page, "An ally stabilizes me", "Success");
  expect(await colour("Stabilized")).not.toBe(danger);
});

test("the collapsed see the way out first", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 45, "Take");
  await tap(page, "Start turn");
  await realDice(page, 1, 1);
  await tap(page, "An ally heals me");
  await onPad(page, 6, "Heal stamina");
  await expectStamina(page, 6, 5);
  await expect(figure(page, "An ally heals me")).toHaveCount(0);
});

test("with no type, neither a red button nor Enter skips armour", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await digits(page, 11);
  await expect(pad(page)).toContainText("That skips armour");
  await expect(pad(page).locator(".harm")).toHaveCount(0);
  await field(page, "Amount").press("Enter");
  await expectStamina(page, 40, 0);
  await tap(pad(page), "Blunt");
  await expect(figure(pad(page), "2 dice")).toHaveClass(/harm/);
});

test("it holds with five conditions and a long name, on every phone", async ({ page }) => {
  const name = "Maximiliana Featherstonehaugh of the Northern Marches";
  await newCharacter(page, "Unbound Tales", { Name: name });
  for (const condition of ["Prone", "Stunned", "Fatigued", "Grappled", "Panicked"]) {
    await addCondition(page, condition);
  }
  await expect(button(page, "Undo Gained Panicked").getByText("Undo")).toBeVisible();
  const heading = page.getByRole("heading", { name });
  expect(await heading.evaluate((one) => one.scrollWidth <= one.clientWidth)).toBe(true);
  await expect(figure(page, "Start turn")).toBeInViewport({ ratio: 1 });
  expect(await (await onEveryPhone(page))()).toEqual([]);
});

test("in landscape, a due roll's name and its keys are on screen together", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await readyMade(page, "Ysolde");
  await tap(page, "Evade");
  for (const part of [due(page).getByRole("heading"), button(due(page), starting("20"))]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("in landscape, the raised pad is whole, and a spell's total stays beside its damage", async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await readyMade(page, "Ysolde");
  await digits(page, 14);
  await expect(button(page, "Clear the pad")).toBeInViewport({ ratio: 1 });
  await tap(page, "Clear the pad", "Thorn lash");
  await realDice(page, 2);
  await expect(region(page, "Last result").getByRole("group")).toBeInViewport({ ratio: 1 });
  await expect(due(page).getByRole("heading")).toBeInViewport({ ratio: 1 });
});
