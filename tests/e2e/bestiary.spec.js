// Foes that are kept outside any encounter.

import { readFileSync } from "node:fs";
import { expect, openApp, test } from "./support/fixtures.js";
import { chooseFile, download, library, toList, wipeDevice } from "./support/library.js";
import {
  alertSaying,
  button,
  dialog,
  field,
  fill,
  go,
  onPad,
  region,
  tap,
  vitals,
} from "./support/sheet.js";
import { expectRows, newEncounter, seatFoes, select } from "./support/encounter.js";

const foes = (page) => region(page, "Bestiary").getByRole("listitem");

test("a foe is searched for, made one's own, edited, copied, exported and shared", async ({
  page,
}) => {
  await openApp(page, "./#/bestiary/death-clock");
  await expect(foes(page)).toHaveCount(8);
  await page.getByLabel("Search the bestiary").fill("kerb");
  await expect(foes(page)).toHaveText([/^Bridge troll/]);
  await tap(page, "Bridge troll", "Make it yours");
  await expect(vitals(page)).toBeVisible();
  await go(page, "Character");
  await tap(page, "Add an ability", "New spell", "Done");
  await go(page, "Back");

  await tap(page, "Bridge troll");
  await expect(dialog(page)).toContainText("New spell");
  const file = await download(page, "Export a file");
  await tap(page, "Share a link");
  const link = await field(page, "Link").inputValue();
  await tap(page, "Close", "Bridge troll", "Duplicate");
  await go(page, "Back");
  await expect(foes(page).filter({ hasText: "yours" })).toHaveText([
    /^Bridge troll/,
    /^Bridge troll \(copy\)/,
  ]);
  await toList(page);
  await expect(library(page)).not.toContainText("troll");

  for (const arrive of [() => chooseFile(page, file.text), () => page.goto(link)]) {
    await wipeDevice(page, "./#/import");
    await arrive();
    await tap(page, "Import");
    await go(page, "Back");
    await tap(page, "Bridge troll");
    await expect(dialog(page)).toContainText("New spell");
  }
});

test("a wrong value or a name that is taken keeps the form open, and adds nothing", async ({
  page,
}) => {
  await openApp(page, "./#/bestiary/unbound-tales");
  await tap(page, "New foe");
  await fill(page, { Name: "Rat", "Attack damage": "2d" });
  await tap(page, "Add to the bestiary");
  await expect(field(page, "Attack damage")).toHaveValue("2d");
  await fill(page, { "Attack damage": "2d4" });
  await tap(page, "Add to the bestiary", "Close", "New foe");
  await fill(page, { Name: " rat" });
  await tap(page, "Add to the bestiary");
  await expect(alertSaying(page, "in the bestiary already")).toBeVisible();
  await tap(page, "Close");
  await expect(foes(page)).toHaveCount(9);
});

test("a seated foe's edits are saved back, and its wounds are not", async ({ page }) => {
  await openApp(page);
  await newEncounter(page, "Unbound Tales");
  await seatFoes(page, "Hill ogre", "Hill ogre");
  await select(page, "Hill ogre 2");
  await onPad(page, 9, "Take");
  await select(page, "Hill ogre 2");
  await tap(page, "Actions", "Set by hand");
  await fill(page, { "Maximum stamina": 85 });
  await tap(page, "Done", "Actions", "Add to the bestiary");
  await expect(button(page, /^Update in the bestiary/)).toContainText("in place of Hill ogre");
  await tap(page, "Close");
  await toList(page);
  await newEncounter(page, "Unbound Tales");
  await seatFoes(page, "Hill ogre");
  await expectRows(page, { "Hill ogre": "85 / 85" });
});

test("the foes that an encounter of the release remembers are in the bestiary", async ({
  page,
}) => {
  await openApp(page, "./#/import");
  await chooseFile(page, readFileSync("tests/frozen/v1/table.json", "utf8"));
  await tap(page, "Import");
  await go(page, "Bestiary");
  await expect(foes(page).first()).toHaveText(/^Bandityours/);
  await expect(foes(page)).toHaveCount(9);
});
