// The pad: few taps, nothing moves, and it shows what it understood.

import { expect, test } from "./support/fixtures.js";
import {
  addCondition,
  alertSaying,
  button,
  dialog,
  digits,
  due,
  expectHp,
  expectStamina,
  field,
  fill,
  lastStep,
  newCharacter,
  onPad,
  pad,
  readyMade,
  realDice,
  tap,
} from "./support/sheet.js";

for (const { name, taps, left } of [
  { name: "Brannoc", taps: ["1", "7", "Blunt", /^2 dice: take 11/], left: "29 / 40 stamina" },
  { name: "Ysolde", taps: ["1", "7", "Slashing", /^Half: take 4/], left: "10 / 14 HP" },
]) {
  test(`${name} takes a typed hit in its digits and two taps`, async ({ page }) => {
    await readyMade(page, name);
    await expect(field(page, "Amount")).toHaveAttribute("inputmode", "none");
    for (const label of taps) {
      await expect(button(pad(page), label)).toBeInViewport({ ratio: 1 });
      await button(pad(page), label).click();
    }
    await expect(button(page, left)).toBeVisible();
    // A remembered type would give a silently wrong hit.
    await expect(field(page, "Amount")).toHaveValue("");
    await expect(pad(page).getByRole("button"), "at rest it is only its keys").toHaveCount(12);
    await digits(page, 1);
    await expect(button(pad(page), taps[2])).toHaveAttribute("aria-pressed", "false");
  });

  test(`${name}'s pad stays put when chips and messages appear`, async ({ page }) => {
    await readyMade(page, name);
    const places = () => Promise.all(["1", "0"].map((key) => button(pad(page), key).boundingBox()));
    const before = await places();
    for (const condition of ["Prone", "Blinded", "Charmed", "Stunned"]) {
      await addCondition(page, condition);
    }
    await expect(button(page, /^Stunned/)).toBeAttached();
    expect(await places(), "with chips").toEqual(before);
    await field(page, "Amount").press("Enter");
    await expect(alertSaying(page, "Enter a number.")).toBeVisible();
    expect(await places(), "with a refusal").toEqual(before);
    await onPad(page, 99, "Slashing");
    expect(await places(), "with a preview").toEqual(before);
    await tap(pad(page), /^(1 die|Full)/);
    await expect(lastStep(page)).toContainText("Took");
    expect(await places(), "when badly hurt").toEqual(before);
  });
}

test("a tap meant for the pad does not land on the roll that replaces it", async ({ page }) => {
  await newCharacter(page, "Unbound Tales");
  await onPad(page, 45, "Take");
  // The guard lasts a moment. Stopping animations holds that moment, however slow the machine.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await tap(page, "Start turn");
  for (const name of ["5", "Roll for me", "Options for this roll"]) {
    const { x, y, width, height } = await button(due(page), name).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  await expect(field(due(page), "Your dice")).toHaveValue("");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await realDice(page, 10, 10);
  await expect(lastStep(page)).toContainText("Real dice: 10, 10");
});

test("an amount that is no whole number gets a message", async ({ page }) => {
  await newCharacter(page, "Unbound Tales");
  for (const [text, message] of [
    ["", "Enter a number."],
    ["2.5", "whole number"],
    ["1e3", "whole number"],
    ["-4", "under 0"],
    ["99999999999", /over 9,?999/],
  ]) {
    await fill(page, { Amount: text });
    await field(page, "Amount").press("Enter");
    await expect(alertSaying(page, message)).toBeVisible();
    await expectStamina(page, 40, 0);
    await tap(page, "Dismiss");
  }
  for (const [text, left] of [
    [" 12 ", 28],
    ["+12", 16],
  ]) {
    await fill(page, { Amount: text });
    await tap(pad(page), "Take 12");
    await expectStamina(page, left, 0);
  }
});

test("a type that is typed, or untyped, wins over the one that is picked", async ({ page }) => {
  await newCharacter(page, "Unbound Tales");
  await onPad(page, 1, "Blunt");
  for (const [text, picked, working] of [
    ["12", true, "12 Blunt"],
    ["12 untyped", false, "no type"],
    ["5-8 heat", false, "0 Heat"],
  ]) {
    await fill(page, { Amount: text });
    await expect(pad(page)).toContainText(working);
    await expect(button(pad(page), "Blunt")).toHaveAttribute("aria-pressed", String(picked));
  }
});

test("a refusal beside a long amount is read to its end", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await fill(page, { Amount: "12 slashing, 3 blunt" });
  const refusal = pad(page).getByText(
    "12 Slashing needs its dice. Write them after it, as in “12 Slashing, 2 dice”.",
  );
  await expect(refusal).toBeInViewport({ ratio: 1 });
  expect(await refusal.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(2);
});

test("a hit of several parts, each with its dice: U1 U2", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 12, "Slashing", "Options for this hit");
  await tap(page, "Add damage");
  await tap(page, "2 dice");
  await digits(page, 59);
  await tap(pad(page), "Backspace", "Heat");
  await expect(pad(page)).toContainText(/12 Slashing.*5 Heat/);
  // (12 − 2 × 3) + (5 − 1)
  await tap(pad(page), "1 die: take 10");
  await expectStamina(page, 30, 0);
});

test("a typed roll shows what was understood, and counts its own dice", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(pad(page), "Roll the amount");
  await fill(page, { Roll: "2D6 + 3 slashing + d4 dark" });
  await expect(dialog(page)).toContainText("2d6+3 Slashing + 1d4 Dark");
  await expect(dialog(page)).toContainText("Dark is a new damage type");
  await realDice(page, 4, 5, 2);
  // (12 − 2 × 3) + 2
  await tap(pad(page), "Take 8");
  await expectStamina(page, 32, 0);
});

test("a hit can ignore armour or resistance, once: U2", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await onPad(page, 10, "Blunt", "Options for this hit");
  await fill(page, { "Ignore armour": true });
  await tap(page, "Done", "Take 10");
  await expect(lastStep(page)).toContainText(/ignor\w+ armour/i);
  await onPad(page, 10, "Heat", "Options for this hit");
  await fill(page, { "Ignore resistance": true });
  await tap(page, "Done", "Take 10");
  await onPad(page, 10, "Blunt", "Options for this hit");
  await fill(page, { "Dice rolled": 4 });
  await tap(page, "Done");
  await expect(button(pad(page), /^Take 0/)).toBeVisible();
  await expectStamina(page, 20, 0);
});

test("an attack roll is held against Armor Rating: D6 D7", async ({ page }) => {
  await readyMade(page, "Ysolde");
  for (const [roll, hp] of [
    [5, 12],
    [6, 7],
  ]) {
    await onPad(page, 5, "Piercing", "Options for this hit");
    await fill(page, { "Attack roll": roll });
    await tap(page, "Done", `Attack roll ${roll}`);
    await expectHp(page, hp);
  }
  await onPad(page, 5, "Slashing", "Options for this hit");
  await fill(page, { "Ignore resistance": true });
  await tap(page, "Done", "Full: take 5");
  await expectHp(page, 2);
});

test("the buttons that apply a hit show their whole price", async ({ page }) => {
  await readyMade(page, "Ysolde");
  await onPad(page, 30, "Piercing");
  const prices = button(pad(page), /^(Half|Full)/).getByText("Wounded");
  await expect(prices).toHaveCount(2);
  for (const price of await prices.all()) {
    expect(await price.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  }
});

test("the pad and its die read a flat part and the app's own line alike", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await tap(page, "Roll the amount");
  await fill(page, { Roll: "10 slashing and 3 acid" });
  await field(page, "Roll").press("Enter");
  await tap(page, "2 dice");
  await expectStamina(page, 33, 0);
  await fill(page, { Amount: "17 blunt, 2 dice" });
  await tap(page, "Take");
  await expectStamina(page, 22, 0);
});
