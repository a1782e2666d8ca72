// A GM's whole evening: prepared, played and told.

import {
  addLoot,
  addScene,
  copiedRecap,
  openScene,
  overview,
  readyMadeCampaign,
  scenes,
  sessions,
  toOverview,
} from "./support/campaign.js";
import {
  combatants,
  expectRows,
  openEncounter,
  owed,
  seat,
  select,
  useOn,
} from "./support/encounter.js";
import { expect, test } from "./support/fixtures.js";
import {
  anotherTab,
  chooseFile,
  download,
  library,
  listed,
  storeParty,
  toList,
  wipeDevice,
} from "./support/library.js";
import {
  addCondition,
  alertSaying,
  button,
  card,
  DESKTOP,
  dialog,
  due,
  field,
  fill,
  go,
  loadDice,
  onPad,
  readyMade,
  realDice,
  region,
  reload,
  tap,
} from "./support/sheet.js";

const PHONE = { width: 360, height: 640 };
const HOUR = 60 * 60 * 1_000;

const BEAR = `Cave bear
Stamina 30, Speed 8
Body +4, Agility +1
Claws +6, 2d8+4 slashing
Afraid of torches.`;

/** Drops these foes with the pad, and ends the battle. */
async function win(page, ...foes) {
  await select(page, ...foes);
  await onPad(page, 99, /^(Take|Full)/);
  await tap(page, "No foe stands");
}

async function beginFight(page) {
  await tap(page, "Roll initiative");
  await realDice(page, 9, 2);
  await tap(page, "Next");
}

for (const [device, viewport] of Object.entries({ laptop: DESKTOP, phone: PHONE })) {
  test(`three scenes are prepared and played to their recap, on a ${device}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await storeParty(page, "Unbound Tales", ["Ada", "Tam"]);
    await tap(page, "New campaign", "Unbound Tales");
    await expect(page).toHaveURL(/#\/campaign\/\w+$/);
    await fill(page, { Name: "Ashfall" });
    await tap(page, "Add to the party", "Ada", "Tam");
    await fill(page, { "Player's name": "Odo" });
    await tap(page, "Done");

    await addScene(page, "The gate", "Nobody keeps watch.");
    await tap(page, "From the bestiary", "Mire goblin", "Done");
    await tap(page, /^One more Mire goblin$/, /^One more Mire goblin$/, "One fewer Mire goblin");
    await addLoot(page, "20 sp and an iron key");
    await addScene(page, "The lift", "The foreman is lying.");
    await addScene(page, "The den", "It smells of bear.");
    await tap(page, "Paste a stat block");
    await dialog(page).getByRole("textbox").fill(BEAR);
    await tap(page, "Add to the scene");
    await tap(page, "From the bestiary", "Hedge witch", "Done", "Hedge witch");
    await fill(page, { "Hidden at first": true });
    await tap(page, "Done");
    await addLoot(page, "2 healing salves");
    await reload(page);

    await openScene(page, "The gate");
    await expect(page.getByRole("list", { name: "Foes" })).toContainText("Stamina 14 · Knife");
    await tap(page, "Run this scene");
    await expect(page.getByText("Nobody keeps watch.")).toBeInViewport();
    await expect(combatants(page)).toHaveCount(5);
    await beginFight(page);
    await loadDice(page, 8);
    await useOn(page, "Warhammer", "Mire goblin 1");
    await select(page, "Tam");
    await onPad(page, 45, "Take");
    await win(page, "Mire goblin 2");

    await expect(page.getByText("The gate · Won in 1 round")).toBeVisible();
    await expect(region(page, "Moving on")).toContainText(
      "skips Survival saves, the Victory and the loot",
    );
    await tap(page, "Treat", "Ada treats Tam");
    await realDice(page, 1);
    await tap(owed(page, "Survival saves"), "Roll");
    await expect(due(page)).toContainText("Tam: Survival save");
    await realDice(page, 5, 5, 5);
    await expect(owed(page, "Loot")).toContainText("20 sp: 6 each, 2 to the party");
    await tap(page, "Award", "Hand out");
    await tap(card(page, "Iron key"), "Ada");
    await tap(page, "Hand it out");
    await expect(page.getByText("Odo: take 6 sp").first()).toBeVisible();
    await tap(page, "Choose a rest");
    await fill(page, { "Stamina regained": 10 });
    await tap(page, "Rest", "Next: The lift");

    await expect(page.getByText("The foreman is lying.")).toBeInViewport();
    await tap(region(page, "Turn"), "End scene");
    await tap(page, "Next: The den");
    await expectRows(page, { Ada: 40, Tam: 10, "Cave bear": 30 });
    await beginFight(page);
    await select(page, "Cave bear");
    await onPad(page, 99, "Take");
    await tap(page, "Encounter menu", "End battle", "Hand out", "Hand it out", "End the scene");

    await expect(button(overview(page), /^Purse/)).toContainText("2 sp, 1 item");
    expect(await copiedRecap(page)).toBe(
      [
        "The gate",
        "Won in 1 round against 2 Mire goblins.",
        "Ada felled Mire goblin 1, with the hardest hit: 19.",
        "Gained 20 sp and Iron key.",
        "Earned a Victory. A short rest.",
        "",
        "The lift",
        "No fight.",
        "",
        "The den",
        "Won in 1 round against Cave bear.",
        "Gained 2 Healing salves.",
      ].join("\n"),
    );
    await expect(sessions(page)).toContainText("against Cave bear and Hedge witch");
    await expect(sessions(page)).toContainText("The foreman is lying.");

    await toOverview(page);
    await toList(page);
    await listed(page, "Ada").click();
    await go(page, "Journal");
    await expect(sessions(page)).toContainText("Felled Mire goblin 1, with the hardest hit: 19");
    await expect(sessions(page)).toContainText("Gained 6 sp and Iron key");
  });
}

test("after a Death Clock fight: conditions, a running clock, loot and a rest, each undone", async ({
  page,
}) => {
  await readyMadeCampaign(page, "The Fen Road");
  await tap(page, "Next");
  for (const condition of ["Prone", "Bleeding"]) {
    await select(page, "Ysolde");
    await tap(page, "Actions");
    await addCondition(page, condition);
  }
  await select(page, "Garrick");
  await onPad(page, 16, "Full");
  await win(page, "Marsh hound 1", "Marsh hound 2");
  await reload(page);

  const conditions = owed(page, "Conditions");
  await tap(page, "End the passing conditions");
  await expect(conditions).not.toContainText("Prone");
  await tap(page, "Undo Conditions end");
  await expect(conditions).toContainText("Ysolde: Prone");
  await tap(conditions, "Play a turn");
  await realDice(page, 3);
  await tap(conditions, "End it");
  await expectRows(page, { Ysolde: "Prone" });
  await expectRows(page, { Ysolde: 11 });

  const clocks = owed(page, "Running clocks");
  await tap(clocks, "Play a turn");
  await expect(clocks).toContainText("Garrick, 6 of 7 ticks");
  await tap(clocks, "Help");
  await tap(page, "Isa stabilizes Garrick");
  await realDice(page, 7);
  await expect(clocks).toContainText("Done");

  await tap(page, "Choose a rest");
  await expect(field(page, "Passing conditions end Ysolde: Prone")).toBeChecked();
  await tap(page, "Rest");
  await expectRows(page, { Ysolde: 14, Garrick: 16 });
  await expect(seat(page, "Ysolde")).not.toContainText("Prone");
  expect(await copiedRecap(page)).toContain("Garrick fell in round 1, and survived.\nA rest.");
});

test("the party rests, gives and pays between scenes", async ({ page }) => {
  await readyMadeCampaign(page, "Ashfall");
  await select(page, "Wren");
  await onPad(page, 9, "Take");
  await tap(page, "Encounter menu", "End scene", "End the scene");
  await tap(page, "Rest");
  await tap(page, "Rest", "Purse");
  await fill(page, { "Coins and items": "30" });
  await expect(dialog(page)).toContainText("“30” needs a name after its number");
  await fill(page, { "Coins and items": "30 silver, a rope" });
  await tap(page, "Add", "30 sp");
  await fill(page, { Amount: 31, Reason: "the ferry" });
  await tap(page, "Pay");
  await expect(alertSaying(page, "The party has only 30 sp.")).toBeVisible();
  await fill(page, { Amount: 12 });
  await tap(page, "Pay", "Purse", "Rope", "Wren");
  await expect(button(page, /^Purse/)).toHaveAccessibleName("Purse 18 sp");
  await expectRows(page, { Wren: 40 });
  await tap(page, "Wren");
  await go(page, "Open their sheet");
  await go(page, "Gear");
  await expect(region(page, "Gear")).toContainText("Rope");
  await go(page, "Back");
  await expect(overview(page)).toBeVisible();
});

test("one search finds scenes, notes and sessions", async ({ page }) => {
  await readyMadeCampaign(page, "Ashfall");
  await toOverview(page);
  await go(page, "Notes");
  await tap(page, "Write a note", "Done", "Write a note");
  await fill(page, { Title: "Hob", Text: "He opened the gate." });
  await page.goBack();
  await expect(card(page, "Notes").getByRole("listitem")).toHaveCount(2);
  await toOverview(page);
  await fill(page, { "Search the campaign": "GATE" });
  await expect(card(page, "Scenes").getByRole("link")).toHaveText([/^The gate/]);
  await expect(card(page, "Notes").getByRole("listitem")).toHaveText([/He opened the gate/]);
  await expect(sessions(page).locator("mark")).toHaveText("gate");
  await fill(page, { "Search the campaign": "salve" });
  await card(page, "Scenes").getByRole("link").click();
  await expect(region(page, "Scene")).toContainText("The deep forge");
});

test("sessions part by themselves, and are named, joined and split", async ({ page }) => {
  await readyMadeCampaign(page, "Ashfall");
  await page.clock.setSystemTime(Date.now() + 7 * 24 * HOUR);
  await openScene(page, "The lift");
  await expect(button(page, /^Run this scene/)).toContainText("ends The gate, and skips the loot");
  await tap(page, "Run this scene");
  await expect(region(page, "Combatants")).toBeVisible();
  await toOverview(page);
  await go(page, "Sessions");
  await expect(sessions(page)).toHaveText([/The lift/, /The gate/]);

  await tap(sessions(page).first(), "Name, join or split");
  await page.getByRole("textbox", { name: "Session's name" }).pressSequentially("Going down");
  await tap(page, "Join to the session before");
  await reload(page);
  await expect(sessions(page)).toHaveText([/^Going down.*The gate.*The lift/s]);
  await tap(page, "Name, join or split", "Split before The lift");
  await expect(sessions(page)).toHaveCount(2);
  await tap(page, "Undo", "Undo", "Undo Named a session");
  await expect(page.getByText("Going down")).toHaveCount(0);
});

test("a journal opens on sessions, with every roll one tap below and no edits", async ({
  page,
}) => {
  await readyMade(page, "Brannoc");
  await tap(page, "Start turn");
  await onPad(page, 17, "Blunt", "2 dice");
  await tap(page, "More steps", "End battle");
  await go(page, "Gear");
  await tap(page, "Raise Rations");
  await go(page, "Journal");
  await expect(sessions(page)).toContainText("A fightOver in 1 roundTook one hit, for 11");
  await tap(page, "Every roll");
  await expect(dialog(page)).toContainText("17 Blunt − 6 Brigandine");
  await expect(dialog(page)).not.toContainText("Rations");
});

test("a campaign is exported with its party and foes, binned and brought back", async ({
  page,
}) => {
  await readyMadeCampaign(page, "Ashfall");
  await openScene(page, "The lift");
  await tap(page, "Paste a stat block");
  await dialog(page).getByRole("textbox").fill(BEAR);
  await tap(page, "Add to the scene");
  const file = await download(page, "Campaign menu", "Export a file");
  await tap(page, "Delete");
  await tap(page, "Bring back");
  await expect(region(page, "Scene")).toContainText("Cave bear");

  await wipeDevice(page, "./#/import");
  await chooseFile(page, file.text);
  await tap(page, /^Import$/);
  await expect(overview(page)).toBeVisible();
  await openScene(page, "The lift");
  await tap(page, "Run this scene");
  await expectRows(page, { Brannoc: 40, Odo: 30, "Cave bear": 30 });
});

test("a stored encounter is moved into a campaign, and Undo brings it back", async ({ page }) => {
  await openEncounter(page, "Death Clock", ["Ada"], 2);
  await toList(page);
  await tap(page, "New campaign", "Death Clock", "Campaign menu", "Move an encounter in");
  await tap(page, "New encounter");
  await expect(region(page, "Scene")).toContainText("Bandit");
  await toOverview(page);
  await expect(scenes(page)).toHaveText([/^New encounter2 Bandits/]);
  await expectRows(page, { Ada: 14 });
  await tap(page, "Undo Moved in");
  await toList(page);
  await expect(listed(page, "New encounter")).toBeVisible();
  await expect(library(page)).not.toContainText("Deleted");
});

test("the television follows from scene to scene, and shows no hidden foe or note", async ({
  page,
}) => {
  await readyMadeCampaign(page, "Ashfall");
  const view = await anotherTab(page, `${page.url()}/players`);
  await expect(view.getByRole("main")).toContainText("Mire goblin 3");
  await openScene(page, "The deep forge");
  await tap(page, "Run this scene");
  await expect(view.getByRole("main")).not.toContainText("Mire goblin 3");
  await expect(view.locator("body")).not.toContainText(/ogre|forge/i);
  await tap(page, /^Reveal/);
  await expect(view.getByRole("main")).toContainText("Hill ogre");
});

test("scenes are reordered by their handles", async ({ page }) => {
  await readyMadeCampaign(page, "The Fen Road");
  await toOverview(page);
  await button(page, "Move The old bridge").press("ArrowUp");
  await expect(scenes(page)).toHaveText([/^The causeway/, /^The old bridge/, /^The shrine/]);
});

test("a rest on one sheet offers to end Prone", async ({ page }) => {
  await readyMade(page, "Brannoc");
  await addCondition(page, "Prone");
  await tap(page, "Rest");
  await expect(field(page, "Passing conditions end Prone")).toBeChecked();
  await tap(page, "Short rest");
  await expect(region(page, "Vitals")).not.toContainText("Prone");
});

test.describe("at a player's speed", () => {
  test.use({ shortTimers: false });

  test("a double tap starts one campaign, removes one foe and runs one scene", async ({ page }) => {
    const twice = async (name) => {
      await page.waitForTimeout(400);
      const target = button(page, name);
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
    };
    await readyMade(page, "Brannoc");
    await toList(page);
    await twice(/^Run Ashfall/);
    await openScene(page, "The deep forge");
    await twice("One fewer Mire goblin");
    await expect(page.getByRole("list", { name: "Foes" }).getByRole("listitem")).toHaveText([
      /Hill ogre/,
    ]);
    await twice(/^Run this scene/);
    await expect(combatants(page)).toHaveCount(4);
    await expect(due(page)).toBeHidden();
    await toOverview(page);
    await toList(page);
    await expect(listed(page, "Ashfall")).toHaveCount(1);
  });
});
