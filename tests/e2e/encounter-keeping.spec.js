// Reordering, renaming, removing and raising combatants, and the notes on a player's own sheet.

import { expect, test } from "./support/fixtures.js";
import { toList } from "./support/library.js";
import {
  HEAL,
  button,
  dialog,
  due,
  field,
  fill,
  lastStep,
  loadDice,
  onPad,
  pad,
  readyMade,
  reload,
  setByHand,
  tap,
} from "./support/sheet.js";
import {
  combatants,
  expectRows,
  openEncounter,
  owed,
  seat,
  seatFoes,
  seatPlayer,
  select,
  targets,
  useOn,
} from "./support/encounter.js";

const expectOrder = (page, ...names) =>
  expect(combatants(page)).toHaveText(names.map((name) => new RegExp(`^${name}`)));

async function centre(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a seat is moved by the mouse and by the arrow keys, each as one step", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam", "Odo"], 1);
  await button(page, "Move Bandit").dragTo(seat(page, "Ada"));
  await expectOrder(page, "Bandit", "Ada", "Tam", "Odo");
  await button(page, "Move Ada").focus();
  for (const order of [
    ["Bandit", "Tam", "Ada", "Odo"],
    ["Bandit", "Tam", "Odo", "Ada"],
  ]) {
    await page.keyboard.press("ArrowDown");
    await expectOrder(page, ...order);
    await expect(button(page, "Move Ada")).toBeFocused();
  }
  await reload(page);
  await tap(page, "Undo", "Undo", "Undo");
  await expectOrder(page, "Ada", "Tam", "Odo", "Bandit");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a seat is dragged to another's place", async ({ page, context }) => {
    await openEncounter(page, "Death Clock", ["Ada", "Tam", "Odo"]);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centre(button(page, "Move Ada")));
    for (const name of ["Tam", "Odo"])
      await touch("touchMove", await centre(button(page, `Move ${name}`)));
    await touch("touchEnd");
    await expectOrder(page, "Tam", "Odo", "Ada");
  });
});

test("a seat is renamed, and several are removed as one step", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 3);
  await select(page, "Bandit 3");
  await tap(page, "Actions");
  await fill(page, { Name: "Red Meg" });
  await tap(page, "Close", "Clear the selection");
  await select(page, "Bandit 1", "Bandit 2");
  await tap(page, "Remove");
  await expectOrder(page, "Ada", "Red Meg");
  await tap(page, "Undo 2 leave");
  await expect(combatants(page)).toHaveCount(4);
});

test("a foe who is down is raised by the pad, or from its stat block", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada"], 2);
  await select(page, "Bandit 1", "Bandit 2");
  await onPad(page, 20, "Take");
  await select(page, "Bandit 1");
  await onPad(page, 6, HEAL);
  await tap(pad(page), /^Heal.+/);
  await select(page, "Bandit 2");
  await tap(page, "Stats", "Raise");
  await expectRows(page, { "Bandit 1": / 6 \/ 15$/, "Bandit 2": / 1 \/ 15$/ });
});

test("an ability takes several targets, and a row can be the target too", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada", "Tam"]);
  await seatFoes(page, "Hill ogre");
  await loadDice(page, 5);
  await select(page, "Hill ogre");
  await tap(page, "Sweep");
  await page.keyboard.press("Escape");
  await expect(targets(page)).toBeHidden();
  await select(page, "Hill ogre");
  await tap(page, "Sweep");
  await tap(targets(page), "Ada");
  await select(page, "Tam");
  await tap(page, "Use on 2 targets");
  await expectRows(page, { Ada: 36, Tam: 36 });
  await tap(page, "Undo");
  await expectRows(page, { Ada: 40, Tam: 40 });
});

test("a player on their own phone is noted by hand or by link, attacked, and reminded", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  await setByHand(page, { "Hit points": 4 });
  await toList(page);
  await tap(page, "Manage Brannoc", "Share a link");
  const link = await field(page, "Link").inputValue();
  await tap(page, "Close");
  await openEncounter(page, "Unbound Tales", ["Ada"]);
  await seatPlayer(page, "Odo");
  await seatFoes(page, "Hill ogre");
  await loadDice(page, 3);

  await select(page, "Hill ogre");
  await useOn(page, "Greatclub", "Odo defence not noted");
  await expect(due(page)).toContainText("Greatclub damage");
  await tap(page, "Undo");

  await select(page, "Odo");
  await tap(page, "Actions");
  await fill(page, {
    "Agility defence": 11,
    Conditions: "Prone",
    "Their link": link.slice(0, -40),
  });
  await expect(dialog(page)).toContainText("This link is incomplete");
  await expectRows(page, { Odo: "Prone Agility defence 11" });
  await fill(page, { "Their link": `Here it is: ${link}` });
  await expect(field(page, "Agility defence")).toHaveValue("14");
  await tap(page, "Close", "Clear the selection");
  await expectRows(page, { Odo: "14 Has hit points" });

  await select(page, "Hill ogre");
  await useOn(page, "Greatclub", "Odo 85% to hit");
  await expect(
    lastStep(page).getByText("Odo: 8 Blunt, 1 die, non-lethal").first(),
  ).toBeInViewport();
  await tap(page, "Encounter menu", "End battle");
  await expect(owed(page, "Survival saves")).toContainText("Odo, on their own sheet");
  await tap(page, "Tell them");
  await expect(lastStep(page)).toContainText("Odo: a Survival save is due");
});
