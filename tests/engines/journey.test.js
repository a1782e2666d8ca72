// Creation, a fight, an encounter, a migrated save and a wiped one, in each engine.
// Set METTLE_SHOTS to a folder to keep a picture of each stage.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../e2e/support/server.js";
import { ENGINES, launch } from "./engines.js";

const FROZEN = join(import.meta.dirname, "../frozen/v1");

async function creation(player, stage) {
  await stage("welcome", "Try Brannoc");
  await player.tap("New character");
  await player.fill(/^Name/, "Ilse");
  await player.tap(/^Begin/, /^Gnome/, /^Next: class/, /^Mage/, /^Next: attributes/);
  await player.reload();
  await player.tap(/^Next: skills/, /^Next: spells/, /^Next: gear/, /^Add armour/, /^Buy Gambeson/);
  await stage("shopping", "Gambeson");
  await player.tap(/^Finish/);
  await stage("made", "Start turn");
  await player.tap("Characters");
  await player.sees("Gnome Mage");
}

async function fight(player, stage) {
  await player.tap("New character", /^Try Brannoc/, "5", "3", "Slashing");
  await stage("pad", "How many dice?");
  await player.tap(/^2 dice/, /^Start turn/);
  await player.sees("Capacity save");
  await player.reload();
  await player.tap("9", "7");
  await stage("roll", "9 + 7 + 3 = 19");
  await player.tap(/^Confirm/, "More steps");
  await stage("dialog", "End battle");
  await player.tap(/^End battle/, "5", "5", "5", /^Confirm/, "Journal", "Log");
  await stage("log", "Survival save");
  await player.tap("Character", "Edit Identity");
  await player.fill(/^Name/, "Ælin");
  await player.reload();
  await stage("sheet", "Ælin");
  await player.tap("Characters");
  await player.sees("7 hit points");
}

async function encounter(player, stage) {
  await player.tap("New encounter", /^Death Clock/, "Add foes", "New foe");
  await player.fill(/^How many/, "3");
  await player.tap(/^Add Foe/, /^Next/, /^Foe 1/, /^Foe 2/, "4");
  await stage("encounter", "Target");
  await player.tap(/^Full/);
  await player.reload();
  await player.sees("6 / 10");
  await player.tap("Characters");
}

/** Its fights are played in a module worker. */
async function forecast(player, stage) {
  await player.tap(/^Run Ashfall/, /^Forecast/);
  await stage("forecast", "10,000 fights");
}

/** One save of format 1 is found in storage, as after an update, and another comes in a file. */
async function migratedSaves(player, stage) {
  const [stored] = JSON.parse(await readFile(join(FROZEN, "unbound-tales.json"))).documents;
  const key = `mettle:doc:${stored.id}`;
  const { driver } = player;
  await driver.executeScript(
    (...item) => localStorage.setItem(...item),
    key,
    JSON.stringify(stored),
  );
  await player.reload();
  await player.tap(/^Brannoc/);
  await stage("migrated", "Capacity save");
  await player.tap(/^Undo/);
  await player.sees("Undone");
  assert.equal(await driver.executeScript((key) => JSON.parse(localStorage[key]).version, key), 3);

  await player.tap("Characters", "Import");
  await player.sees("Choose a file");
  await player.upload(join(FROZEN, "death-clock.json"));
  await stage("import", "New here");
  await player.tap("Import");
  await stage("clock", "Wounded");
}

/** With localStorage wiped, everyone comes back from the database. */
async function recovery(player) {
  const { driver } = player;
  const address = await driver.getCurrentUrl();
  await player.until("the database", () =>
    driver.executeAsyncScript((done) => {
      indexedDB.open("mettle").onsuccess = ({ target: { result: database } }) => {
        const counting = database.transaction("documents").objectStore("documents").count();
        const stored = Object.keys(localStorage).filter((key) => key.startsWith("mettle:doc:"));
        counting.onsuccess = () => done(counting.result === stored.length);
      };
    }),
  );
  // From a page that is not the app, which would store its characters again.
  await driver.get(new URL("icons/icon.svg", address).href);
  await driver.executeScript(() => localStorage.clear());
  await player.open(address);
  await player.sees("Wounded");
  await player.tap("Characters");
  await player.sees("Ælin");
}

for (const engine of ENGINES) {
  test(`${engine.name} makes a character, fights, runs an encounter, and opens old and wiped saves`, async (t) => {
    const player = await launch(t, engine);
    const site = await serve();
    t.after(() => site.close());
    const stage = async (name, text) => {
      await player.sees(text);
      const overflow = await player.driver.executeScript(() => {
        // The page itself never scrolls, so its boxes are measured too.
        const boxes = [...document.querySelectorAll("html, .scroller, .dock, dialog[open]")];
        return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
      });
      assert.equal(overflow, 0, `${name} scrolls sideways`);
      if (!process.env.METTLE_SHOTS) return;
      const path = join(process.env.METTLE_SHOTS, `${engine.name}-${name}.png`);
      await writeFile(path, await player.driver.takeScreenshot(), "base64");
    };

    await player.open(site.url);
    for (const part of [creation, fight, encounter, migratedSaves, recovery, forecast])
      await part(player, stage);
  });
}
