// The window that is put on the television.

import { expect, test } from "./support/fixtures.js";
import { anotherTab, toList } from "./support/library.js";
import { card, onPad, region, tap } from "./support/sheet.js";
import {
  addFoes,
  openEncounter,
  seatPlayer,
  select,
  television,
  turns,
} from "./support/encounter.js";

test("nothing in it leads to the GM's screen, and it follows a deletion", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada", "Tam"], 1);
  await turns(page, "Ada");
  await tap(page, "Encounter menu");
  const [view] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: /^Players' view/ }).click(),
  ]);
  await expect(view.getByText("Ada's turn")).toBeVisible();
  const controls = view.locator("a, button");
  await expect(controls).toHaveCount(0);
  expect(await view.evaluate(() => history.length)).toBe(1);

  const list = await anotherTab(page);
  await toList(list);
  await tap(list, "Manage Ada", "Delete");
  await expect(region(view, "Order")).not.toContainText("Ada");
  await expect(view.getByText("Ada's turn")).toBeHidden();

  await tap(list, "Manage New encounter", "Delete");
  await expect(view.getByText("No encounter is running")).toBeVisible();
  await expect(controls).toHaveCount(0);
});

/** Runs in the page. Says how the cards use the screen. */
function measure() {
  const cards = [...document.querySelectorAll("li")].map((card) => card.getBoundingClientRect());
  const boxes = [document.documentElement, ...document.querySelectorAll("main, section, .member")];
  const names = [...document.querySelectorAll(".name")];
  const area = cards.reduce((sum, card) => sum + card.width * card.height, 0);
  return {
    overflowing: boxes
      .filter(
        (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
      )
      .map((box) => box.className),
    cut: names
      .filter((name) => name.scrollWidth > name.clientWidth)
      .map((name) => name.textContent),
    filled: area / (innerWidth * innerHeight),
    smallestName: Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize))),
  };
}

for (const [players, foes] of [
  [1, 1],
  [4, 4],
  [6, 24],
  [1, 29],
]) {
  test(`${players} against ${foes} fill a television, with the sides apart`, async ({ page }) => {
    const party = ["Ada", "Tam", "Odo", "Wren", "Sszara", "Brannoc"].slice(0, players);
    await openEncounter(page, "Unbound Tales", party);
    await addFoes(page, "Skeleton archer", foes);
    const view = await television(page);
    await view.bringToFront();
    await expect(card(view, "Party").getByRole("listitem")).toHaveCount(players);
    await expect(card(view, "Foes").getByRole("listitem")).toHaveCount(foes);

    for (const height of [720, 1080]) {
      await view.setViewportSize({ width: (height * 16) / 9, height });
      const { overflowing, cut, filled, smallestName } = await view.evaluate(measure);
      expect({ overflowing, cut }).toEqual({ overflowing: [], cut: [] });
      expect(filled).toBeGreaterThan(0.6);
      expect(smallestName).toBeGreaterThan(height / 45);
      const [left, right] = await Promise.all(
        ["Party", "Foes"].map((side) => card(view, side).boundingBox()),
      );
      expect(left.x + left.width).toBeLessThan(right.x);
    }

    await view.setViewportSize({ width: 360, height: 640 });
    const onPhone = await view.evaluate(measure);
    expect(onPhone.cut).toEqual([]);
    expect(onPhone.smallestName).toBeGreaterThanOrEqual(16);
    await expect(region(view, "Last deed")).toBeInViewport();
  });
}

test("it tells the last deed without a foe's figures, and calls nobody unhurt on a guess", async ({
  page,
}) => {
  await openEncounter(page, "Death Clock", ["Ada"], 1);
  await seatPlayer(page, "Odo");
  const view = await television(page);
  const shown = (name) => view.getByRole("listitem").filter({ hasText: name });
  await expect(shown("Odo")).toHaveText("Odo");

  await select(page, "Bandit");
  await onPad(page, 3, "Full");
  await expect(region(view, "Last deed")).toHaveText("Bandit takes a hit");
  await expect(shown("Bandit")).toHaveText("BanditHurt");
  await select(page, "Ada");
  await onPad(page, 3, "Full");
  await expect(region(view, "Last deed")).toHaveText("Ada takes 3. HP 14 → 11");
  await tap(page, "Undo");
  await expect(region(view, "Last deed")).toHaveText("Bandit takes a hit");
});
