// Foes that are pasted as text, and copied as text.

import { violations } from "./support/axe.js";
import { combatants, expectRows, newEncounter } from "./support/encounter.js";
import { expect, openApp, test } from "./support/fixtures.js";
import { onEveryPhone } from "./support/layout.js";
import { chooseFile } from "./support/library.js";
import { alertSaying, button, card, dialog, field, region, tap } from "./support/sheet.js";

const OGRE = `Hill ogre
Stamina 70, Speed 8
Body +5, Agility +1, Education −1
Armour: hide 2. Vulnerable to fire
Greatclub +7, 2d10+5 bludgeoning
Hates the sound of bells.`;
const ADD = /^Add to the bestiary/;

const ownFoes = (page) =>
  region(page, "Bestiary").getByRole("listitem").filter({ hasText: "yours" });

async function paste(page, text) {
  await tap(page, "Paste a stat block");
  await field(page, "Stat block").fill(text);
}

test("a block is shown as it was read, asked about, added, copied and read back", async ({
  page,
}) => {
  await openApp(page, "./#/bestiary/unbound-tales");
  await paste(page, OGRE);
  const ogre = card(page, "Hill ogre");
  await expect(ogre).toContainText(/Speed 8.*11.*70 \/ 70.*Greatclub.*2d10\+5 Blunt.*\+7/);
  await expect(card(ogre, "Assumed")).toContainText("Charisma +0");
  await expect(ogre).toContainText("It takes the place of Mettle's Hill ogre");
  await expect(card(ogre, "Kept as a note")).toContainText("Vulnerable to fire");
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  expect(await (await onEveryPhone(page))()).toEqual([]);

  await field(page, "Vulnerable to Heat: how much?").pressSequentially("12");
  await expect(card(ogre, "Kept as a note")).toHaveText("Kept as a noteHates the sound of bells.");
  await tap(page, ADD);
  await expect(ownFoes(page)).toHaveText([/^Hill ogre/]);

  await tap(page, "Hill ogre", "Copy as text");
  const text = await field(page, "Stat block as text").inputValue();
  expect(text).toContain("Vulnerable to Heat 12");
  await tap(page, "Close");
  await paste(page, text);
  await expect(dialog(page)).toContainText("You have this very foe, as Hill ogre.");
  await tap(page, ADD);
  await expect(dialog(page)).toBeHidden();
  await expect(ownFoes(page)).toHaveCount(1);
});

test("nothing is added before a needed answer, and a namesake is replaced only if asked", async ({
  page,
}) => {
  await openApp(page, "./#/bestiary/death-clock");
  await paste(page, "Imp\nHP 7\nHP 9");
  await tap(page, ADD);
  await expect(alertSaying(page, "HP is given more than once")).toBeVisible();
  await tap(page, "9", ADD);
  await paste(page, "Imp\nHP 11");
  await expect(dialog(page)).toContainText("this one is added as Imp (2)");
  await tap(page, ADD);
  await paste(page, "Imp\nHP 13");
  await page.getByRole("switch", { name: "Replace mine" }).click();
  await tap(page, ADD);
  await expect(ownFoes(page)).toHaveText([/^Imp.*13 \/ 13/, /^Imp \(2\).*11 \/ 11/]);
});

test("the text and its answers outlast a close and Back, and too much text is refused", async ({
  page,
}) => {
  await openApp(page, "./#/bestiary/unbound-tales");
  await paste(page, OGRE);
  await field(page, "Vulnerable to Heat: how much?").fill("3");
  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await leave();
    await expect(dialog(page)).toBeHidden();
    await tap(page, "Paste a stat block");
    await expect(field(page, "Stat block")).toHaveValue(OGRE);
    await expect(field(page, "Vulnerable to Heat: how much?")).toHaveValue("3");
  }
  await field(page, "Stat block").fill("x".repeat(100_001));
  await expect(alertSaying(page, "That is over 100 kB")).toBeVisible();
});

test("several blocks are seated in an encounter once, however fast the taps", async ({ page }) => {
  await openApp(page);
  await newEncounter(page, "Unbound Tales");
  await tap(page, "Encounter menu", "Add foes");
  await paste(page, "Imp: HP 7, Claw +2 1d4\nOrc: HP 15, Axe +4 1d8");
  await button(page, /^Add here and to the bestiary/).evaluate((add) => {
    add.click();
    add.click();
  });
  await expect(dialog(page)).toBeHidden();
  await expectRows(page, { Imp: 7, Orc: 15 });
  await expect(combatants(page)).toHaveCount(2);
  await page.goto("./#/bestiary/unbound-tales");
  await expect(ownFoes(page)).toHaveText([/^Imp/, /^Orc/]);
});

test("Import takes a stat block, and asks which game if its words do not say", async ({ page }) => {
  await openApp(page, "./#/import");
  const box = field(page, "Paste a file's text or a link");
  await box.fill(OGRE);
  await expect(button(page, "Unbound Tales")).toHaveAttribute("aria-pressed", "true");
  await box.fill("Imp\nHP 7");
  await expect(page.getByText("Which game is it for?")).toBeVisible();
  await expect(button(page, ADD)).toBeHidden();
  await page.goto("./#/");
  await page.goBack();
  await expect(box).toHaveValue("Imp\nHP 7");
  await tap(page, "Death Clock", ADD);
  await expect(page).toHaveURL(/bestiary\/death-clock/);
  await expect(ownFoes(page)).toHaveText([/^Imp/]);
  await page.goto("./#/import");
  await expect(box).toHaveValue("");

  await chooseFile(page, OGRE);
  await expect(card(page, "Hill ogre")).toContainText("Greatclub");
});
