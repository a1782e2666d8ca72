// Faults of the screen itself: what moves, what goes stale, what is hidden, and where Back goes.

import { expect, openApp, test } from "./support/fixtures.js";
import {
  DESKTOP,
  addCondition,
  alertSaying,
  button,
  dialog,
  expectHp,
  expectStamina,
  field,
  figure,
  fill,
  go,
  goToLog,
  lastStep,
  log,
  onPad,
  readyMade,
  realDice,
  region,
  reload,
  setByHand,
  tap,
} from "./support/sheet.js";
import { addFoes, openSheet, preview, seat, select, openEncounter } from "./support/encounter.js";

test("no message moves a control", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(page, /\/ \d+ stamina$/);
  const places = () =>
    dialog(page)
      .locator("button, input, select")
      .evaluateAll((all) => all.map((control) => Math.round(control.getBoundingClientRect().top)));
  const before = await places();
  const { x, y } = await button(page, "Raise Hit points").boundingBox();
  for (let taps = 0; taps < 3; taps++) await page.mouse.click(x + 20, y + 20);
  await expect(field(page, "Hit points")).toHaveValue("3");
  await expect(field(page, "Hit points")).toHaveAccessibleDescription(/Capacity save/);
  expect(await places(), "with a remark").toEqual(before);
  await fill(page, { "Maximum stamina": 500, Stamina: "x" });
  await tap(page, "Done");
  await expect(alertSaying(page, "Stamina")).toBeVisible();
  expect(await places(), "with a refusal").toEqual(before);
});

test("a field that appears moves no control", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await page.setViewportSize({ width: 360, height: 900 });
  await setByHand(page, { HP: 1 });
  await tap(page, /HP$/);
  const before = await button(page, "Lower HP").boundingBox();
  await tap(page, "Lower HP");
  await expect(field(page, "Ticks left")).toBeVisible();
  expect((await button(page, "Lower HP").boundingBox()).y).toBeCloseTo(before.y, 0);
});

/** Does what Chrome's translation does to every text, now and whenever one is added. */
const translate = (page) =>
  page.evaluate(() => {
    const swap = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(
        (text) => !text.parentElement.closest("font, textarea, option"),
      )) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    };
    swap();
    new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
  });

test("a translated page follows the sheet, and leaves names and dice alone", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await readyMade(page, "Brannoc");
  await translate(page);
  await onPad(page, 9, "Take 9");
  await expectStamina(page, 31, 0);
  await onPad(page, 33, "Take 33");
  await addCondition(page, "Prone");
  await tap(page, "Start turn", "Better odds");
  await realDice(page, 1, 1, 1);
  await tap(page, "Undo", "Undo", "Undo", "Roll Javelin");

  const verbatim = (locator) => locator.evaluate((element) => !element.translate);
  expect(await verbatim(page.getByRole("heading", { level: 1 }).getByText("Brannoc"))).toBe(true);
  expect(await verbatim(lastStep(page).getByRole("img").first().getByText(/\d/))).toBe(true);
  const screen = () => page.getByRole("main").locator(".top, .columns").allInnerTexts();
  const translated = await screen();
  await reload(page);
  expect(translated).toEqual(await screen());
});

test("Wounded with five conditions, the result and the turn's buttons can be read", async ({
  page,
}) => {
  await readyMade(page, "Ysolde");
  await setByHand(page, { HP: 0 });
  for (const name of ["Prone", "Blinded", "Deafened", "Fearful", "Charmed"])
    await addCondition(page, name);
  await tap(page, "Start turn");
  await region(page, "Play").evaluate((box) => box.scrollTo(0, 0));
  for (const part of [
    lastStep(page).getByText("The turn costs"),
    button(page, /^End turn/),
    button(page, /^An ally stabilizes me/),
    button(page, /^Charmed/),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const more = region(page, "Play").locator(".more .glyph");
  await expect(more, "it shows that it scrolls").toBeVisible();
  await region(page, "Play").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(more).toBeHidden();
});

test("four targets, long names and their numbers can be read", async ({ page }) => {
  const archer = "Skeleton Archer of the Barrow";
  const names = ["Ada", "Tam", `${archer} 1`, `${archer} 2`];
  await openEncounter(page, "Death Clock", ["Ada", "Tam"]);
  await addFoes(page, archer, 2);
  const isWhole = (text) => text.scrollWidth <= text.parentElement.clientWidth;
  expect(await seat(page, names[3]).getByText(names[3]).evaluate(isWhole)).toBe(true);
  await select(page, ...names);
  await onPad(page, 32, "Slashing");
  for (const name of names) await expect(preview(page, name)).toBeInViewport({ ratio: 0.99 });
  const lines = await preview(page, "Ada")
    .getByText("Wounded")
    .evaluate((cell) => {
      const range = new Range();
      const start = cell.textContent.indexOf("Wounded");
      range.setStart(cell.firstChild, start);
      range.setEnd(cell.firstChild, start + "Wounded".length);
      return range.getClientRects().length;
    });
  expect(lines).toBe(1);
});

test("Back closes a dialog and only that, and a closed dialog costs no Back", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Gear");
  await tap(page, "Add armour", "Add Custom armour");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(region(page, "Gear")).toBeVisible();

  await tap(page, "Anvil", "Done", "Rations", "Close");
  await go(page, "Skills");
  for (const [move, place] of [
    ["goBack", "Gear"],
    ["goBack", "Play"],
    ["goForward", "Gear"],
    ["goForward", "Skills"],
  ]) {
    await page[move]();
    await expect(region(page, place)).toBeVisible();
  }
});

test("Back warns once of typing that would be lost", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(page, /\/ \d+ stamina$/);
  await fill(page, { Stamina: "3o" });
  await page.goBack();
  await expect(alertSaying(page, "close again")).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expectStamina(page, 40, 0);
});

test("a condition of one's own, made from Play, is gained", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await tap(page, "Add a condition", "Make your own", "Poison");
  await fill(page, { Name: "Nightshade" });
  await tap(page, "Done");
  await expect(button(page, /^Nightshade/)).toBeVisible();
  await expect(lastStep(page)).toContainText("Gained Nightshade");
});

test("a sheet that is opened from an encounter has that character's result and log", async ({
  page,
}) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam"], 2);
  for (const [name, amount] of [
    ["Ada", 3],
    ["Bandit 1", 4],
    ["Tam", 5],
    ["Bandit 2", 6],
  ]) {
    await select(page, name);
    await onPad(page, amount, "Full");
  }
  for (const [name, took] of [
    ["Ada", /Took 3/],
    ["Bandit 1", /Took 4/],
  ]) {
    await openSheet(page, name);
    await expect(lastStep(page)).toContainText(took);
    await goToLog(page);
    await expect(log(page).getByRole("listitem")).toHaveText([took]);
    await go(page, "Back");
  }
});

test("a first visit shows the product, with each ready-made character one tap from Play", async ({
  page,
}) => {
  await openApp(page);
  for (const name of ["Brannoc", "Ysolde"])
    await expect(figure(page, `Try ${name}`)).toBeInViewport({ ratio: 1 });
  await tap(page, "Try Ysolde");
  await expectHp(page, 14);
});
