// Putting a sheet's lists in order.

import { expect, test } from "./support/fixtures.js";
import { button, card, go, readyMade, reload, tap } from "./support/sheet.js";

const names = (page, title) => card(page, title).locator(".entry > .label");

test.beforeEach(({ page }) => readyMade(page, "Brannoc"));

test("the arrow keys move an entry a step at a time, and stop at the end", async ({ page }) => {
  await go(page, "Gear");
  const handle = button(page, "Move Javelins");
  await handle.focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp"]) {
    await page.keyboard.press(key);
    await expect(handle).toBeFocused();
  }
  await expect(names(page, "Items")).toHaveText(["Javelins", "Anvil", "Rations", "Healing salve"]);
  await tap(page, "Undo Moved Javelins above Anvil");
  await expect(names(page, "Items")).toHaveText(["Anvil", "Javelins", "Rations", "Healing salve"]);
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  for (const [tab, title, first, second] of [
    ["Gear", "Weapons", "Warhammer", "Javelin"],
    ["Character", "Spells and features", "Forge-born", "Second wind"],
  ]) {
    test(`${title} are dragged into order`, async ({ page, context }) => {
      await go(page, tab);
      await card(page, title).scrollIntoViewIfNeeded();
      const devtools = await context.newCDPSession(page);
      for (const [type, name] of [
        ["touchStart", first],
        ["touchMove", second],
      ]) {
        const { x, y } = await button(page, `Move ${name}`).boundingBox();
        const touchPoints = [{ x: x + 20, y: y + 20 }];
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect(names(page, title)).toHaveText([second, first]);
      await reload(page);
      await expect(names(page, title)).toHaveText([second, first]);
    });
  }
});
