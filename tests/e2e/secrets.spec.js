// Hiding a foe, its name or a condition from the players, and revealing it.

import { expect, test } from "./support/fixtures.js";
import { DESKTOP, card, dialog, fill, realDice, region, reload, tap } from "./support/sheet.js";
import { addFoes, next, openEncounter, seat, select, television } from "./support/encounter.js";

const foes = (view) => card(view, "Foes").locator(".name");
const order = (page) => region(page, "Combatants");

for (const game of /** @type {const} */ (["Unbound Tales", "Death Clock"])) {
  test.describe(game, () => {
    test("a hidden foe leaves no gap and no turn, until one tap reveals it", async ({ page }) => {
      await page.setViewportSize(DESKTOP);
      await openEncounter(page, game, ["Ada"], 3);
      const view = await television(page);
      await select(page, "Bandit 1");
      await tap(page, "Hide foe", "Clear the selection");
      await expect(seat(page, "Bandit 1")).toContainText("hidden");
      await expect(foes(view)).toHaveText(["Bandit 1", "Bandit 2"]);

      if (game === "Unbound Tales") {
        await tap(page, "Roll initiative");
        await realDice(page, 9, 2);
      }
      await next(page, "Ada").click();
      await expect(view.getByText("Ada's turn")).toBeVisible();
      await next(page, "Bandit 1").click();
      await expect(seat(page, "Bandit 1")).toContainText("acting");
      await view.reload();
      await expect(view.getByText("Ada's turn")).toBeVisible();

      await reload(page);
      await tap(order(page), "Reveal Bandit 1");
      await expect(foes(view)).toHaveText(["Bandit 1", "Bandit 2", "Bandit 3"]);
      await expect(view.getByText("Bandit 1's turn")).toBeVisible();
      await tap(page, "Undo");
      await expect(foes(view)).toHaveCount(2);
    });

    test("a hidden name is nowhere in the players' page", async ({ page }) => {
      await openEncounter(page, game, ["Ada"]);
      await addFoes(page, "Vampire", 1);
      const view = await television(page);
      await select(page, "Vampire");
      await tap(page, "Actions", "Add a condition", "Prone", "Add Prone");
      await expect(region(view, "Last deed")).toHaveText("Vampire gains Prone");

      await select(page, "Vampire");
      await tap(page, "Actions", "Hide name");
      await expect(dialog(page)).toContainText("The players see “Unknown foe”.");
      await expect(region(view, "Last deed")).toHaveText("Unknown foe gains Prone");
      expect(await view.content()).not.toMatch(/Vampire|data-mark="V"/);
      await tap(page, "Close");
      await tap(order(page), "Reveal the name of Vampire");
      await expect(foes(view)).toHaveText(["Vampire"]);
    });

    test("a condition that is added hidden never shows, until it is revealed", async ({ page }) => {
      await openEncounter(page, game, ["Ada"], 1);
      const view = await television(page);
      await view.evaluate(() => {
        const note = () =>
          (document.title += document.body.textContent.includes("Prone") ? "!" : "");
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
      });
      await select(page, "Bandit");
      await tap(page, "Actions", "Add a condition", "Prone");
      await dialog(page).getByRole("switch", { name: "Hidden from the players" }).click();
      await tap(page, "Add Prone");
      await expect(seat(page, "Bandit")).toContainText("hidden Prone");
      // Once a later step has arrived, so has that one.
      await addFoes(page, "Wolf", 1);
      await expect(foes(view)).toHaveText(["Bandit", "Wolf"]);
      await expect(view).not.toHaveTitle(/!/);

      await tap(order(page), "Reveal Prone on Bandit");
      await expect(card(view, "Foes")).toContainText("Prone");
      await expect(view).toHaveTitle(/!/);
    });
  });
}

test("several foes are hidden as one step, and a player cannot be", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 2);
  const view = await television(page);
  await select(page, "Ada", "Bandit 1", "Bandit 2");
  await tap(page, "Hide");
  await expect(view.getByRole("listitem")).toHaveText([/^Ada/]);
  await expect(card(view, "Foes")).toHaveCount(0);
  await tap(page, "Undo");
  await expect(foes(view)).toHaveCount(2);
});

test("a foe that is added hidden is never on the television", async ({ page }) => {
  await openEncounter(page, "Unbound Tales", ["Ada"]);
  const view = await television(page);
  await tap(page, "Add foes");
  await fill(page, { "Hidden from the players": true });
  await tap(page, "Hill ogre", "Done", "Add foes", "Grey wolf", "Done");
  await expect(foes(view)).toHaveText(["Grey wolf"]);
  await expect(seat(page, "Hill ogre")).toContainText("hidden");
});
