// Nothing typed is lost or swapped.

import { spoilDatabase } from "./support/database.js";
import { expect, test } from "./support/fixtures.js";
import {
  blockStorage,
  fillStorage,
  freeStorage,
  sheetOf,
  storedDocuments,
} from "./support/library.js";
import {
  alertSaying,
  button,
  dialog,
  editSheet,
  expectStamina,
  field,
  fill,
  go,
  goToEntries,
  lastStep,
  onPad,
  pad,
  readyMade,
  realDice,
  reload,
  setByHand,
  tap,
  vitals,
} from "./support/sheet.js";
import { seat, openEncounter } from "./support/encounter.js";

const storedSheet = async (page) => sheetOf((await storedDocuments(page))[0]);

test("a dialog stays open over a refused value, says why, and keeps the text", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await go(page, "Gear");
  for (const [row, name, wrong, why, right, shown] of [
    ["Warhammer", "Damage", "2d8 + Bdoy", "“Bdoy”", "2d8 + 1", "Warhammer 2d8+1 Blunt"],
    ["Javelins", "Load", "x", "Write a weight", "2", "Javelins Load 2"],
  ]) {
    await tap(page, row);
    await fill(page, { [name]: wrong });
    await tap(page, "Done");
    await expect(alertSaying(dialog(page), why)).toBeVisible();
    await expect(field(page, name)).toHaveValue(wrong);
    await fill(page, { [name]: right });
    await tap(page, "Done", shown, "Close");
  }
});

test("over a refused value, the cross, Escape and the backdrop close only at a second try", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  for (const dismiss of [
    () => tap(page, "Close"),
    () => page.keyboard.press("Escape"),
    () => dialog(page).click({ position: { x: 9, y: -9 }, force: true }),
  ]) {
    await button(vitals(page), /stamina/).click();
    await fill(page, { Stamina: "3o" });
    await dismiss();
    await expect(alertSaying(dialog(page), /Stamina.*close again/)).toBeVisible();
    await tap(page, "Close");
    await expect(dialog(page)).toBeHidden();
  }
  await expectStamina(page, 40, 0);
});

test("a refused value whose field has gone does not hold its dialog open", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await editSheet(page);
  await tap(page, "Poison");
  await fill(page, { Damage: "2d", "Damage over time": false });
  await tap(page, "Done");
  await expect(dialog(page)).toBeHidden();
});

test("Done seats a name that was typed, and no step passes over a refused one", async ({
  page,
}) => {
  await openEncounter(page, "Death Clock", ["Ada"]);
  await tap(page, "Encounter menu", "Add to the party");
  await fill(page, { "Player's name": "Cy" });
  await tap(page, "Close");
  await expect(alertSaying(dialog(page), "Cy has not been added yet")).toBeVisible();
  await tap(page, "Done");
  await expect(seat(page, "Cy")).toBeVisible();
  await tap(page, "Encounter menu");
  await fill(page, { Name: " " });
  await tap(page, "End battle");
  await expect(alertSaying(dialog(page), "It needs a name")).toBeVisible();
});

test("only the excess of a long note is refused, and the draft stays", async ({ page }) => {
  const [old, added] = ["a".repeat(17_999), "b".repeat(2_001)];
  await readyMade(page, "Brannoc");
  await goToEntries(page);
  await fill(page, { Notes: old });
  await field(page, "Notes").blur();
  await field(page, "Notes").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(added);
  await page.keyboard.type("c");
  await go(page, "Play");
  await goToEntries(page);
  await expect(field(page, "Notes")).toHaveAccessibleDescription(/all is saved but the last 1 /i);
  expect((await field(page, "Notes").inputValue()) === `${old}${added}c`, "the draft").toBe(true);
  expect((await storedSheet(page)).profile.notes === old + added, "what is stored").toBe(true);
  await tap(page, "Undo");
  expect((await storedSheet(page)).profile.notes === old, "after Undo").toBe(true);
});

test("retyping the dice of a poison keeps it Poison", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await tap(page, "Add a condition", "Poison");
  await fill(page, { Damage: "2d4" });
  await expect(dialog(page)).toContainText("2d4 Poison every 2 turns");
});

test("a new roll or amount takes the place of the old on the pad", async ({ page }) => {
  await readyMade(page, "Brannoc");
  const roll = async (...faces) => {
    await tap(pad(page), "Roll the amount");
    await fill(page, { Roll: "1d8+2 slashing + 1d6 heat" });
    await realDice(page, ...faces);
  };
  await roll(8, 6);
  await roll(4, 3);
  // (6 − 3) + (3 − 1)
  await expect(button(pad(page), /^Take 5 /)).toBeVisible();
  await onPad(page, 9, "Blunt", "2 dice: take 3");
  await expectStamina(page, 37, 0);
  await expect(lastStep(page)).not.toContainText("Rolled");
});

test("a key that is typed after a roll by keyboard replaces the amount", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await page.keyboard.type("9d1 slashing");
  await page.keyboard.press("Enter");
  await expect(field(page, "Roll")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(pad(page), /^Take 0/)).toBeVisible();
  await page.keyboard.type("5");
  await expect(field(page, "Amount")).toHaveValue("5");
});

test("a sum changes a current amount, and is shown", async ({ page }) => {
  await readyMade(page, "Brannoc");
  for (const [typed, sum, stamina] of [
    ["+5", "30 + 5 = 35", 35],
    ["-5", "30 − 5 = 25", 25],
    ["32-4", "32 − 4 = 28", 28],
  ]) {
    await setByHand(page, { Stamina: 30 });
    await button(vitals(page), /stamina/).click();
    await field(page, "Stamina").click();
    await page.keyboard.type(typed);
    await expect(dialog(page)).toContainText(sum);
    await page.keyboard.press("Enter");
    await expect(field(page, "Stamina")).toHaveValue(String(stamina));
    await tap(page, "Done");
    await expectStamina(page, stamina, 0);
  }
  await editSheet(page);
  await fill(page, { Body: "-1", "Grit Value": "-1" });
  await reload(page);
  await editSheet(page);
  await expect(field(page, "Body")).toHaveValue("-1");
  await expect(field(page, "Grit Value")).toHaveValue("2");
});

test("damage in words is read on the pad, in a roll and in a weapon", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await fill(page, { Amount: "12 piercing" });
  await expect(button(pad(page), /^2 dice: take 6 /)).toBeVisible();
  await fill(page, { Amount: "7 (2d6) slash damage plus 1d8[fire]." });
  await tap(pad(page), "Roll 2d6 Slashing + 1d8 Heat");
  await expect(dialog(page)).not.toContainText("new damage type");
  await tap(page, "Close");
  await go(page, "Gear");
  await tap(page, "Warhammer");
  await fill(page, { Damage: "2d6 fire" });
  await expect(field(page, "Damage")).toHaveAccessibleDescription(/^Read as 2d6 Heat/);
});

test("a new type is called one wherever it is typed, and Enter stops at it", async ({ page }) => {
  const warning = /Cold iron is a new damage type: no armour or resistance applies to it/;
  await readyMade(page, "Brannoc");
  await fill(page, { Amount: "12 cold iron" });
  await expect(pad(page)).toContainText(warning);
  await page.keyboard.press("Enter");
  await expect(button(pad(page), /^Take 12/)).toBeFocused();
  await expectStamina(page, 40, 0);
  await page.keyboard.press("Escape");

  for (const [taps, name, text] of [
    [["More types"], "Damage type", "Cold iron"],
    [["Roll the amount"], "Roll", "2d6 cold iron"],
    [["Add a condition", "Ongoing"], "Damage", "2d6 cold iron"],
  ]) {
    await fill(page, { Amount: "1" });
    await tap(page, ...taps);
    await fill(page, { [name]: text });
    await expect(dialog(page)).toContainText(warning);
    await tap(page, "Close");
  }
});

/** Tries to close the page, stays, and says whether the browser asked first. */
async function asksBeforeLeaving(page) {
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  const closed = page.waitForEvent("close");
  await page.close({ runBeforeUnload: true });
  return Promise.race([asked.then(() => true), closed.then(() => false)]);
}

test("the browser asks before leaving while something is not saved", async ({ page }) => {
  await spoilDatabase(page);
  await readyMade(page, "Ysolde");
  await fillStorage(page);
  await onPad(page, 14, "Full");
  await expect(alertSaying(page, "Not saved")).toBeVisible();
  expect(await asksBeforeLeaving(page)).toBe(true);
  await freeStorage(page);
  await tap(page, "Retry");
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("the browser asks before leaving while both stores are blocked", async ({ page }) => {
  await spoilDatabase(page);
  await blockStorage(page);
  await readyMade(page, "Ysolde");
  expect(await asksBeforeLeaving(page)).toBe(true);
});
