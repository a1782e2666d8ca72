// Making a whole character on a phone, counting every tap and key.

import { expect, openApp, test } from "./support/fixtures.js";
import { button, expectStamina, field, figure, fill, go, tap } from "./support/sheet.js";

/** What the first release took for an Unbound Tales character with as many skills and as much gear. */
const TO_BEAT = { taps: 45, keys: 100 };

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
    return count;
  }
  return { tap: counted(tap), go: counted(go), set, report };
}

test("a full Unbound Tales character stays within its budget of taps and keys", async ({
  page,
}) => {
  const { tap, go, set, report } = player(page);
  await openApp(page);
  await go("New character");
  await set({ Name: "Odo" });
  await tap("Begin", "Dwarf", "Next", "Ranger", "Next");
  await set({ Body: 3 });
  await tap("Raise Agility", "Raise Dexterity", "Raise Dexterity", "Raise Foresight");
  await tap("Lower Charisma", "Next");
  await tap("Raise Blades", "Raise Bows", "Raise Athletics", "Raise Medicine", "Next");
  await tap("Add armour", "Buy Scale", "Add a shield", "Buy Targe");
  await tap("Add a weapon", "Buy Sword");
  await tap("Add a weapon", "Add Bow", "Add an item", "Buy Rations", "Finish");
  await go("Character");
  await tap("Add a spell or feature", "New feature");
  await set({ Name: "Second wind" });
  await tap("Done");
  await go("Play");
  for (const name of ["Sword 2d8+3 Slashing", "Roll Sword +3", "Bow 2d6 Impaling", "Roll Bow +3"])
    await expect(button(page, name)).toBeVisible();
  await expectStamina(page, 55, 0);
  const { taps, keys } = report();
  expect(taps).toBeLessThan(TO_BEAT.taps);
  expect(keys).toBeLessThan(TO_BEAT.keys);
});

test("a full Death Clock character stays within its budget of taps and keys", async ({ page }) => {
  const { tap, go, set, report } = player(page);
  await openApp(page);
  await go("New character");
  await tap("Death Clock");
  await set({ Name: "Mara" });
  await tap("Begin");
  await set({ Ancestry: "Elf", Profession: "Scout" });
  await tap("Next");
  await set({ STR: 13, CON: 14, AGL: 15, INT: 11, WIL: 12, CHA: 8 });
  await tap("Next");
  await set({ "Melee Level": 12, "Ranged Level": 14, "Evade Level": 12, "Healing Level": 10 });
  await tap("Next", "Next", "Add armour", "Add Light armour", "Add a helmet", "Add Open helmet");
  await tap("Add a weapon", "Add New weapon");
  await set({ Name: "Bow", Skill: "Ranged", Damage: "1d10 piercing" });
  await tap("Done", "Add an item", "Add Healing salve", "Finish");
  await go("Character");
  await tap("Add an ability", "New ability");
  await set({ Name: "Twin shot", Cost: 3 });
  await tap("Done");
  await go("Play");
  await expect(button(page, "Bow 1d10 Piercing · 70%")).toBeVisible();
  await expect(figure(page, "WP")).toContainText("/ 12");
  const { taps, keys } = report();
  expect(taps).toBeLessThan(TO_BEAT.taps);
  expect(keys).toBeLessThan(TO_BEAT.keys);
  await go("Skills");
  await expect(figure(page, "Evade")).toContainText("Threshold 3");
});
