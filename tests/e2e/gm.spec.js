// A GM's evening: a foe of their own, the forecast, a fight by attacks on targets, and the next one.

import { expect, test } from "./support/fixtures.js";
import { storeParty, toList } from "./support/library.js";
import {
  button,
  DESKTOP,
  dialog,
  due,
  fill,
  go,
  lastStep,
  loadDice,
  realDice,
  region,
  reload,
  tap,
} from "./support/sheet.js";
import {
  combatants,
  expectRound,
  expectRows,
  forecast,
  newEncounter,
  owed,
  seat,
  seatFoes,
  seatParty,
  targets,
  turns,
  useOn,
} from "./support/encounter.js";

async function buildFoe(page, game, values) {
  await go(page, "Bestiary");
  await tap(page, game, "New foe");
  await fill(page, values);
  await tap(page, "Add to the bestiary");
  await expect(dialog(page)).toContainText(values.Weapon);
  await tap(page, "Close");
  await toList(page);
}

async function openPlayersView(page) {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Players' view" }).click();
  const view = await opened;
  await expect(region(view, "Order")).toBeVisible();
  // A tab that is behind another is slow to draw, and so to be tapped.
  await page.bringToFront();
  return view;
}

const shown = (view, name) => region(view, "Order").getByRole("listitem").filter({ hasText: name });

/** The party's chance, once the forecast has played all its fights. */
async function chanceToWin(page) {
  await expect(forecast(page)).toHaveAttribute("aria-busy", "false");
  await expect(forecast(page)).toContainText("10,000 fights, ± 1 point");
  const text = await forecast(page).innerText();
  expect(text).not.toMatch(/(?<!\d)(0|100)%/);
  return Number(text.match(/The party wins [<>]?(\d+)%/)[1]);
}

test("Unbound Tales, on a phone, with the app's dice", async ({ page }) => {
  test.slow();
  await storeParty(page, "Unbound Tales", ["Ada", "Tam"]);
  await buildFoe(page, "Unbound Tales", {
    Name: "Cave bear",
    "Maximum stamina": 60,
    Body: 4,
    Agility: 2,
    Weapon: "Claws",
    "Attack damage": "2d10 slashing",
    "Close combat (basic melee)": true,
  });
  await newEncounter(page, "Unbound Tales");
  await seatParty(page, ["Ada", "Tam"]);
  await seatFoes(page, "Cave bear");
  await expectRows(page, { "Cave bear": "Agility defence 12 60 / 60", Ada: "Agility defence 14" });

  await button(page, /^Forecast/).click();
  expect(await chanceToWin(page)).toBeGreaterThan(90);
  await expect(forecast(page).getByRole("listitem")).toHaveText([/down.*dies/, /down.*dies/]);
  await tap(page, "Close", "Encounter menu");
  const view = await openPlayersView(page);
  await tap(page, "Close", "Roll initiative");
  await realDice(page, 9, 2);

  // Each hammer deals 4 + 4 + 3. The claws roll 14 against 14, and deal 4 + 4 + 4 - 6.
  await loadDice(page, 4);
  for (const [round, bear] of [
    [1, 38],
    [2, 16],
    [3, 0],
  ]) {
    await turns(page, "Ada");
    await useOn(page, "Warhammer", "Cave bear");
    await turns(page, "Cave bear");
    await expect(view.getByRole("main")).toContainText(`Round ${round}Cave bear's turn`);
    await tap(page, "Claws");
    await expect(button(targets(page), /^Tam/)).toContainText("79% to hit");
    await tap(targets(page), "Tam");
    await expect(lastStep(page).getByText(/Tam: Took 6 damage/)).toBeInViewport();
    await expect(shown(view, "Cave bear")).toContainText("Hurt");
    await expect(shown(view, "Cave bear")).not.toContainText(/\d/);
    await turns(page, "Tam");
    await useOn(page, "Warhammer", "Cave bear");
    await expectRows(page, { "Cave bear": bear, Tam: 40 - 6 * round });
  }
  await expect(shown(view, "Cave bear")).toContainText("Down");
  await expect(shown(view, "Tam")).toContainText("22 / 40");
  await reload(page);
  await tap(page, "Undo Tam attacks Cave bear");
  await expectRows(page, { "Cave bear": 5 });
  await tap(page, "Redo");

  await tap(page, "No foe stands", "All foes fresh");
  await expectRows(page, { "Cave bear": 60, Tam: 22 });
  await expect(button(page, "Roll initiative")).toBeVisible();
  await expect(shown(view, "Cave bear")).toContainText("Unhurt");
});

test("Death Clock, on a desktop, with real dice", async ({ page }) => {
  test.slow();
  await page.setViewportSize(DESKTOP);
  await storeParty(page, "Death Clock", ["Ada", "Tam"]);
  await buildFoe(page, "Death Clock", {
    Name: "Reaver",
    HP: 18,
    Armour: "Medium armour",
    Weapon: "Pick",
    "Attack skill": 12,
    "Attack damage": "1d10 piercing",
  });
  await newEncounter(page, "Death Clock");
  await expect(forecast(page)).toContainText("Add someone with a sheet");
  await seatParty(page, ["Ada", "Tam"]);
  await seatFoes(page, "Reaver");
  const againstOne = await chanceToWin(page);
  await seatFoes(page, "Reaver");
  await expect.poll(() => chanceToWin(page)).toBeLessThan(againstOne - 10);
  const view = await openPlayersView(page);

  const attack = async (attacker, weapon, target, ...rolls) => {
    await turns(page, attacker);
    await tap(region(page, "Stat block"), weapon);
    await fill(page, { "Real dice": true });
    await button(targets(page), new RegExp(`^${target} \\d+%`)).click();
    for (const face of rolls) await realDice(page, face);
    await expect(due(page)).toBeHidden();
  };
  const first = /^Reaver(?! 2)/;
  const reaver = async (target, ...rolls) => {
    await button(region(page, "Turn"), /^Next: Reaver/).click();
    await useOn(page, "Pick", target);
    for (const face of rolls) await realDice(page, face);
  };
  await attack("Ada", "Longsword", "Reaver 2", 10, 8);
  await attack("Tam", "Longsword", "Reaver 2", 3, 8);
  await expectRows(page, { "Reaver 2": 3 });
  await tap(page, "Undo Tam attacks Reaver 2");
  await expectRows(page, { "Reaver 2": 8 });
  await expect(due(page)).toBeHidden();
  await tap(page, "Redo");
  await reaver("Tam", 9, 10);
  await reaver("Tam", 15);

  await attack("Ada", "Longsword", "Reaver 2", 1, 1);
  await attack("Tam", "Longsword", "Reaver", 20);
  await reaver("Tam", 12, 4);
  await expectRound(page, 2);
  await expect(shown(view, "Tam")).toContainText("6 of 6 ticks");
  await expect(forecast(page)).toContainText(/from here\s*(Ada|Tam) dies in \d+%/);
  await forecast(page).getByRole("button").click();
  await expect(dialog(page).getByRole("listitem").filter({ hasText: /^Tam/ })).toContainText(
    "down now",
  );
  await tap(page, "Close");

  await attack("Ada", "Short bow", "Reaver", 7, 6);
  await turns(page, "Tam");
  await reaver("Ada", 4, 9);
  await expectRound(page, 3);
  await expectRows(page, { Ada: 10, Tam: "5 of 6 ticks" });
  await expect(button(region(page, "Combatants"), first)).toContainText("12 / 18");

  await tap(page, "End battle");
  await expect(owed(page, "Running clocks")).toContainText("Tam, 5 of 6 ticks");
  await tap(page, "Clear the fallen foes");
  await expect(combatants(page)).toHaveCount(3);
  await expect(seat(page, "Reaver 2")).toHaveCount(0);
  await expect(view.getByRole("heading", { level: 1 })).toHaveText("No battle is running");
});
