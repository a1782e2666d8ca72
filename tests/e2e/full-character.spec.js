// Making a whole character on a phone, counting every tap and key.

import { expect, openApp, test } from "./support/fixtures.js";
import { button, field, figure, fill, go, tap } from "./support/sheet.js";

/** Five minutes, for a slow thumb that takes a second and a half over each tap or key. */
const MOST_TOUCHES = 200;

/** A player who taps each field and types over it, and keeps count. */
function player(page) {
  const count = { taps: 0, keys: 0 };
  const counted =
    (action) =>
    async (...names) => {
      count.taps += names.length;
      await action(page, ...names);
    };
  async function set(values) {
    for (const [name, value] of Object.entries(values)) {
      const control = field(page, name).last();
      const kind = await control.evaluate((element) => element.tagName);
      count.taps += kind === "SELECT" ? 2 : 1;
      if (kind !== "INPUT") await fill(page, { [name]: value });
      else {
        await control.click();
        // Text that the tap did not select must be erased, a key at a time.
        const left = await control.evaluate((input) =>
          input.selectionStart === input.selectionEnd ? input.value.length : 0,
        );
        count.keys += left + String(value).length;
        await control.fill(String(value));
      }
    }
  }
  function report() {
    test.info().annotations.push({ type: "effort", description: JSON.stringify(count) });
    return count.taps + count.keys;
  }
  return { tap: counted(tap), go: counted(go), set, report };
}

test("a full Unbound Tales character takes under five minutes", async ({ page }) => {
  const { tap, go, set, report } = player(page);
  await openApp(page);
  await go("New character");
  await set({ Name: "Odo", "Maximum stamina": 45, Body: 3, Armour: "Scale", Dwarf: true });
  await tap("Create");
  await go("Character");
  await tap("Edit Identity", "Edit Attributes");
  await set({ Ancestry: "Dwarf", Class: "Warrior", Agility: 1, Dexterity: 2, Foresight: 1 });
  await tap(/^Lower Charisma$/);

  await set({ "Body defence trained": true, "Agility defence trained": true });
  await go("Skills");
  await tap("Edit Skills");
  await set({ "Blades Ranks": 3, "Bows Ranks": 2, "Athletics Ranks": 2, "Medicine Ranks": 1 });
  await go("Character");
  await tap("Add a feature");
  await set({ Name: "Second wind" });
  await tap("Done");
  await go("Gear");
  await tap("Add a shield", "Done", "Add a weapon");
  await set({ Name: "Sword", Damage: "2d8 slashing" });
  await tap("Done", "Add a weapon");
  await set({ Name: "Bow", Skill: "Bows", Damage: "2d6 impaling", "Basic melee": false });
  await tap("Done", "Add an item");
  await set({ Name: "Rations", Quantity: 5 });
  await tap("Done");
  await go("Play");
  for (const name of ["Sword 2d8+3 Slashing", "Roll Sword +5", "Bow 2d6 Impaling", "Roll Bow +4"])
    await expect(button(page, name)).toBeVisible();
  expect(report()).toBeLessThanOrEqual(MOST_TOUCHES);
});

test("a full Death Clock character takes under five minutes", async ({ page }) => {
  const { tap, go, set, report } = player(page);
  await openApp(page);
  await go("New character");
  await tap("Death Clock");
  await set({ Name: "Mara", CON: 14, Armour: "Light armour", Helmet: "Open helmet" });
  await tap("Create");
  await go("Character");
  await tap("Edit Attributes");
  await set({ STR: 13, AGL: 15, INT: 11, WIL: 12, CHA: 8 });
  await go("Skills");
  await tap("Edit Skills");
  await set({ "Melee Level": 12, "Ranged Level": 14, "Evade Level": 12, "Healing Level": 10 });
  await go("Character");
  await tap("Add an ability");
  await set({ Name: "Twin shot", "WP cost": 3 });
  await tap("Done");
  await go("Gear");
  await tap("Add a weapon");
  await set({ Name: "Sword" });
  await tap("Done", "Add a weapon");
  await set({ Name: "Bow", Skill: "Ranged", Damage: "1d10 piercing" });
  await tap("Done", "Add an item");
  await set({ Name: "Rations", Quantity: 5 });
  await tap("Done");
  await tap("Edit Carrying");
  await set({ "Healer's kit": true });
  await go("Play");
  await expect(button(page, "Bow 1d10 Piercing · 70%")).toBeVisible();
  await expect(figure(page, "WP")).toContainText("/ 12");
  await go("Skills");
  await expect(figure(page, "Evade")).toContainText("Threshold 3");
  expect(report()).toBeLessThanOrEqual(MOST_TOUCHES);
});
