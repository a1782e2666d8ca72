// The player's side of playing together: joining, the bar on a joined sheet, and acting from it.

import { violations } from "./support/axe.js";
import { toOverview } from "./support/campaign.js";
import { expectRows, seat, select } from "./support/encounter.js";
import { openApp } from "./support/fixtures.js";
import { onEveryPhone } from "./support/layout.js";
import { chooseFile, listed, storedDocuments, toList } from "./support/library.js";
import { expect, test } from "./support/live-fixtures.js";
import {
  alertSaying,
  button,
  createFromNumbers,
  dialog,
  digits,
  due,
  expectStamina,
  field,
  figure,
  fill,
  go,
  goToLog,
  lastStep,
  log,
  onPad,
  pad,
  readyMade,
  realDice,
  region,
  reload,
  starting,
  tap,
  unfold,
} from "./support/sheet.js";
import { askToJoin, bar, hit, invite, letIn, openInvite } from "./support/table.js";

test.describe.configure({ timeout: 150_000 });

const THEMES = ["dark", "light"];
const pick = (phone, name) => button(phone, starting(name));

/** Seats a phone, as the ready-made character, in a ready-made campaign. */
async function sitDown(gm, phone, name = "Brannoc") {
  const link = await invite(gm, name === "Brannoc" ? "Ashfall" : "The Fen Road");
  await askToJoin(phone, link, name);
  await letIn(gm, { [name]: phone });
  return link;
}

/** Begins the battle, and passes the turn until it is this character's. */
async function fightUntil(gm, name) {
  const [turn, start] = [region(gm, "Turn"), button(gm, /^Roll initiative/)];
  await expect(turn).toBeVisible();
  if (await start.isVisible()) await tap(gm, "Roll initiative", "Roll for me");
  for (let passed = 0; passed < 12; passed++) {
    const next = button(turn, /^Next: /);
    const isTheirs = (await next.innerText()).startsWith(`Next: ${name}`);
    await next.click();
    if (isTheirs) return;
  }
  throw new Error(`${name}'s turn never came`);
}

async function expectSound(page) {
  expect(await violations(page, THEMES)).toEqual([]);
  expect(await (await onEveryPhone(page))()).toEqual([]);
}

/** Runs in the page. Waits until taps are next held off, and says whether they are at each element. */
function nextCovers(selectors) {
  const cover = document.querySelector("body > .tap-cover > path");
  const isCovered = (selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cover;
  };
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!cover.getAttribute("d")) return;
      observer.disconnect();
      resolve(selectors.map(isCovered));
    }).observe(cover, { attributes: true });
  });
}

test.beforeEach(({ addRelay }) => addRelay());

test("an invitation contacts nothing until Join, and leaves no secret in the history", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  const sockets = [];
  phone.on("websocket", (socket) => sockets.push(socket));
  const link = await invite(gm);
  await readyMade(phone, "Ysolde");
  await phone.goto(link);
  await expect(phone.getByRole("heading", { name: "Join Ashfall" })).toBeVisible();
  await expect(phone).toHaveURL(/#\/join\/$/);
  await expect(pick(phone, "Ysolde")).toHaveCount(0);
  await tap(phone, "Join");
  await expect(alertSaying(phone, "Pick who joins first.")).toBeVisible();
  await tap(phone, "Brannoc");
  await unfold(phone, "Which relays?");
  await expect(phone.getByText(/^ws:\/\/127\.0\.0\.1/)).toBeVisible();
  await expectSound(phone);
  await tap(phone, "Not now");
  await expect(listed(phone, "Ysolde")).toBeVisible();
  expect(await storedDocuments(phone)).toHaveLength(1);
  expect(sockets).toEqual([]);

  await phone.goto(link);
  await tap(phone, "Brannoc");
  await button(phone, "Join as Brannoc").dblclick();
  await expect(bar(phone)).toContainText("Waiting to be let in to Ashfall");
  expect(await storedDocuments(phone)).toHaveLength(2);
  await expect(gm.getByText(await bar(phone).locator(".code").innerText())).toBeVisible();
  await expectSound(phone);
  await letIn(gm, { Brannoc: phone });
  const addresses = await phone.evaluate(() => window.navigation.entries().map(({ url }) => url));
  expect(addresses.filter((address) => /#\/join\/./.test(address))).toEqual([]);

  await toList(phone);
  await expect(listed(phone, "Brannoc")).toContainText("At Ashfall");
  await phone.goto(link);
  await expect(pick(phone, "Brannoc")).toContainText("Already at this table");
  await tap(phone, "Open Brannoc");
  await expect(bar(phone)).toContainText("Up to date");
});

test("a link can be pasted or dropped, and a bad one says what is wrong", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  const link = await invite(gm);
  const invitation = phone.getByRole("heading", { name: "Join Ashfall" });
  await openApp(phone, link.slice(0, -9));
  await expect(alertSaying(phone, "damaged or cut short")).toBeVisible();
  await expectSound(phone);
  await phone.goto(link.replace(/#\/join\/\d+/, "#/join/999"));
  await expect(alertSaying(phone, "The GM has a newer Mettle.")).toBeVisible();

  await toList(phone);
  await go(phone, "Join a table");
  await fill(phone, { "The GM's link": "see you on Friday" });
  await expect(alertSaying(phone, "That is not an invitation.")).toBeVisible();
  const wrapped = `Join us: ${link.slice(0, 90)}\n${link.slice(90)} Bring dice!`;
  await fill(phone, { "The GM's link": wrapped });
  await expect(invitation).toBeVisible();
  await tap(phone, "Not now");

  await go(phone, "Import");
  await fill(phone, { "Paste a file's text or a link": link });
  await expect(invitation).toBeVisible();
  await tap(phone, "Not now");
  await go(phone, "Import");
  await chooseFile(phone, link, "link.txt");
  await expect(invitation).toBeVisible();
});

test("a character who is made for an invitation comes back to it, through reloads", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  await openApp(phone, await invite(gm, "The Fen Road"));
  await go(phone, "Make a character");
  await expect(button(phone, "Unbound Tales")).toHaveCount(0);
  await phone.goBack();
  await go(phone, "Make a character");
  await createFromNumbers(phone, { Name: "Odo" });
  await expect(button(phone, "Join as Odo")).toBeVisible();

  await go(phone, "Make a character");
  await reload(phone);
  await fill(phone, { Name: "Maren" });
  await tap(phone, "Begin");
  await expect(button(phone, "Skip to the sheet")).toBeVisible();
  await phone.goBack();
  await expect(pick(phone, "Maren")).toHaveCount(0);
  await go(phone, "Finish your new character");
  await reload(phone);
  await tap(phone, "Skip to the sheet", "Join as Maren");
  await letIn(gm, { Maren: phone });
  await expect(seat(gm, "Maren")).toContainText("on their phone");
});

test("a player who is let in is not up to date until the players' view has come", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  // The first event lets them in. Those after it wait here.
  const held = [];
  let events = 0;
  await phone.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      if (frame.startsWith('["EVENT"') && ++events > 1) held.push(() => socket.send(frame));
      else socket.send(frame);
    });
  });
  await askToJoin(phone, await invite(gm), "Brannoc");
  await tap(gm, "Let in Brannoc");
  await expect(bar(phone)).toContainText("Fetching the table…");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  for (const send of held) send();
  await expect(bar(phone)).toContainText("Up to date");
});

test("a player is declined, stops waiting, leaves, and is removed", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  const link = await invite(gm);
  const ask = async () => {
    await phone.goto(link);
    await tap(phone, "Brannoc", "Join as Brannoc");
    await expect(button(gm, "Let in Brannoc")).toBeVisible();
  };
  await openApp(phone);
  await ask();
  await tap(gm, "No to Brannoc");
  await expect(bar(phone)).toContainText("The GM did not let Brannoc in");
  await tap(phone, "Dismiss");
  await expect(bar(phone)).toHaveCount(0);

  await ask();
  await tap(phone, "Stop waiting");
  await expect(button(gm, "Let in Brannoc")).toHaveCount(0);
  await expect(bar(phone)).toHaveCount(0);

  await ask();
  await letIn(gm, { Brannoc: phone });
  await go(phone, "Character");
  await tap(phone, "Leave the table", "Cancel");
  await expect(seat(gm, "Brannoc")).toContainText("on their phone");
  await tap(phone, "Leave the table", "Leave");
  await expect(seat(gm, "Brannoc")).not.toContainText("on their phone");
  await expect(bar(phone)).toHaveCount(0);

  await openInvite(gm);
  await ask();
  await tap(gm, "Let in Brannoc");
  await expect(bar(phone)).toContainText("Up to date");
  await tap(gm, "Remove Brannoc", "Remove");
  await expect(bar(phone)).toContainText("Brannoc is no longer at Ashfall");
  expect(await violations(phone, THEMES)).toEqual([]);
});

test("a character at one table cannot be picked for another", async ({ page: gm, addDevice }) => {
  const [{ page: phone }, { page: otherGm }] = [await addDevice(), await addDevice()];
  await sitDown(gm, phone);
  await phone.goto(await invite(otherGm));
  await expect(pick(phone, "Brannoc")).toContainText("At another table: Ashfall");
  await tap(phone, "Brannoc");
  await expect(alertSaying(phone, "Brannoc must leave Ashfall first")).toBeVisible();
  await tap(phone, "Only watch", "Watch");
  await expect(phone).toHaveURL(/#\/watch$/);
  await expect(button(otherGm, /^Let in/)).toBeVisible();
});

test("a player is nudged once at their turn, on any tab, and ends it", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  await phone.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => Boolean(++window.buzzes);
  });
  await sitDown(gm, phone);
  await expect(bar(phone)).toContainText("Ashfall");
  await go(phone, "Gear");
  await fightUntil(gm, "Brannoc");
  await expect(bar(phone)).toContainText("Your turn · Round 1");
  await expect(phone).toHaveTitle("Your turn · Brannoc · Mettle");
  await expect(phone.locator("[aria-live=assertive]")).toHaveText("Your turn, round 1");
  await go(phone, "Play");
  await expect(figure(phone, "Warhammer")).toBeInViewport({ ratio: 1 });
  await expect(button(pad(phone), "0")).toBeInViewport({ ratio: 1 });
  await expectSound(phone);

  await tap(phone, "The fight");
  await expect(region(dialog(phone), "Order")).toContainText("Mire goblin 3");
  expect(await violations(phone, THEMES)).toEqual([]);
  await phone.goBack();
  await tap(phone, "End turn");
  await expect(phone.getByText("The GM starts your turn")).toBeVisible();
  await expect(button(phone, /^Start turn/)).toHaveCount(0);
  await expect(phone).toHaveTitle("Brannoc · Mettle");
  await tap(phone, "Undo End turn");
  await expect(bar(phone)).toContainText("Your turn");
  await tap(phone, "End turn");
  await expect(bar(phone)).not.toContainText("Your turn");
  await tap(gm, "Next: Mire goblin");
  await expect(bar(phone)).toContainText("Mire goblin 1 is acting");
  expect(await phone.evaluate(() => window.buzzes)).toBe(1);
});

test("the GM's hit arrives with its source and its roll, and cannot be undone here", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  await sitDown(gm, phone);
  await digits(phone, 1);
  const covers = phone.evaluate(nextCovers, [".turn", ".key"]);
  await select(gm, "Brannoc");
  await hit(gm, 7);
  await expectStamina(phone, 33, 0);
  expect(await covers, "what may have moved is covered, and the keys are not").toEqual([
    true,
    false,
  ]);
  await digits(phone, 2);
  await expect(field(pad(phone), "Amount")).toHaveValue("12");
  await tap(phone, "Clear the pad");
  await expect(lastStep(phone)).toContainText("From the GM");
  await expect(phone.getByRole("status").filter({ hasText: "From the GM" })).toContainText("7");
  await expect(button(phone, "Undo")).toHaveClass(/refused/);

  await goToLog(phone);
  await expect(log(phone)).toContainText("From the GM");
  await field(phone, "Search the journal").pressSequentially("fo");
  await select(gm, "Brannoc");
  await hit(gm, 40);
  await expect(bar(phone)).toContainText("Took 40");
  await phone.keyboard.type("rd");
  await expect(field(phone, "Search the journal")).toHaveValue("ford");
  await go(phone, "Play");
  await fightUntil(gm, "Brannoc");
  await expect(due(phone)).toContainText("Capacity save");
  await expectSound(phone);
  await realDice(phone, 10, 10);
  await expect(due(gm)).toBeHidden();
});

test("an attack is aimed, rolled and judged with no number read aloud", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  await sitDown(gm, phone);
  await fightUntil(gm, "Brannoc");
  await expect(bar(phone)).toContainText("Your turn");
  await tap(phone, "Warhammer");
  await expect(dialog(phone)).toHaveAccessibleName("Warhammer, at whom?");
  await tap(phone, "Mire goblin 3", "Mire goblin 2", "Better odds");
  await expectSound(phone);
  await tap(phone, "Enter my dice");
  await expect(due(phone)).toContainText("Aimed at Mire goblin 2.");
  await realDice(phone, 9, 8, 1);
  await expect(due(phone)).toContainText("Warhammer damage");
  await expect(button(phone, "The attack missed")).toHaveCount(0);
  await realDice(phone, 1, 1);
  await expect(lastStep(phone)).toContainText("Brannoc hits Mire goblin 2");
  await expect(button(phone, "It missed")).toHaveCount(0);
  await expectRows(gm, { "Mire goblin 1": 14, "Mire goblin 2": 9, "Mire goblin 3": 14 });
  await hit(phone, 1);
  await tap(phone, "Undo");
  await expect(lastStep(phone)).toContainText(/Undone.*Brannoc hits Mire goblin 2/);
  await expect(button(phone, "It missed")).toHaveCount(0);

  await tap(phone, "Roll Warhammer");
  await expect(pick(phone, "Mire goblin 2")).toHaveAttribute("aria-pressed", "true");
  await expect(pick(phone, "Mire goblin 2")).toContainText("Hurt");
  await button(dialog(phone), "Roll").dblclick();
  await expect(lastStep(phone)).toContainText(/Brannoc \w+ Mire goblin 2/);
  await goToLog(phone);
  await expect(log(phone).getByText(/^Warhammer attack/)).toHaveCount(2);
});

test("a verdict that does not come can be read aloud, and then never lands", async ({
  page: gm,
  addDevice,
}) => {
  const phone = await addDevice();
  await sitDown(gm, phone.page);
  await phone.goOffline();
  await tap(phone.page, "Warhammer", "Enter my dice");
  await realDice(phone.page, 9, 9);
  await realDice(phone.page, 2, 2);
  await expect(lastStep(phone.page)).toContainText("Waiting for the GM");
  await expect(bar(phone.page)).toContainText("1 step on its way · No connection");
  await expect(button(phone.page, "It missed")).toHaveCount(0);
  await expectSound(phone.page);
  await tap(phone.page, "Read it aloud instead");
  await expect(button(phone.page, "It missed")).toBeVisible();
  await phone.goOnline();
  await expect(bar(phone.page)).toContainText("Up to date");
  await hit(phone.page, 3);
  await expectRows(gm, { Brannoc: 37, "Mire goblin 1": 14 });

  await tap(phone.page, "Roll Javelin", "Nobody listed");
  await expect(button(phone.page, "It missed")).toBeVisible();
  await expect(lastStep(phone.page)).not.toContainText("Waiting");
});

test("a silent GM is named, and a refused attack is left to be read aloud", async ({
  page: phone,
  addDevice,
}) => {
  const gm = await addDevice();
  await sitDown(gm.page, phone);
  await gm.goOffline();
  await tap(phone, "Warhammer", "Enter my dice");
  await realDice(phone, 9, 9);
  await realDice(phone, 2, 2);
  await expect(bar(phone)).toContainText("GM last heard at");
  await select(gm.page, "Mire goblin 1");
  await hit(gm.page, 20);
  await gm.goOnline();
  const notices = phone.getByRole("list", { name: "Steps that did not land" });
  await expect(notices).toContainText("Warhammer at Mire goblin 1");
  await expect(button(phone, "It missed")).toBeVisible();
  await expectSound(phone);
  await tap(phone, "Dismiss");
  await expect(notices).toHaveCount(0);
});

test("the GM's steps wait behind a forced roll, and a woken phone shows them together", async ({
  page: gm,
  addDevice,
}) => {
  const phone = await addDevice();
  await sitDown(gm, phone.page);
  await phone.goOffline();
  await hit(phone.page, 41);
  await tap(phone.page, "Start turn");
  for (const amount of [2, 3]) {
    await select(gm, "Brannoc");
    await hit(gm, amount);
  }
  await phone.goOnline();
  await expect(bar(phone.page)).toContainText("Roll first: 2 steps from the GM");
  await realDice(phone.page, 10, 10);
  await expectStamina(phone.page, 0, 6);
  await expect(lastStep(phone.page)).toContainText(/Took 2 damage.*Took 3 damage/);
  expect(await violations(phone.page, THEMES)).toEqual([]);
});

test("a spell reaches several, and the GM's device says whom it hit", async ({
  page: phone,
  addDevice,
}) => {
  const gmDevice = await addDevice();
  const gm = gmDevice.page;
  await openApp(phone, await invite(gm));
  await go(phone, "Make a character");
  await fill(phone, { Name: "Edda" });
  await tap(phone, "Begin", "Next: class", "Sorcerer");
  await go(phone, "Spells");
  await tap(phone, "Add Frost burst", "Add Dread", "Next: gear", "Finish", "Join as Edda");
  await letIn(gm, { Edda: phone });
  await tap(phone, "Start turn", "Frost burst", "Mire goblin 1", "Roll");
  await expect(alertSaying(phone, "Pick a target first.")).toBeVisible();
  await tap(phone, "Mire goblin 1", "Mire goblin 2", "Mire goblin 3", "Brannoc");
  await expect(alertSaying(phone, "It reaches 3 targets at most.")).toBeVisible();
  await tap(phone, "Mire goblin 3", "Enter my dice");
  await realDice(phone, 9, 9);
  await realDice(phone, 3, 3);
  await expect(phone.locator(".gm-verdict")).toContainText("Frost burst");
  await expectRows(gm, { "Mire goblin 1": 8, "Mire goblin 2": 8, "Mire goblin 3": 14 });

  // A spell that also helps its caster must hear whether it hit before it can go on.
  await go(phone, "Character");
  await tap(phone, "Dread");
  await fill(phone, { "Second effect": "Temporary stamina" });
  await tap(phone, "Done");
  await go(phone, "Play");
  await gmDevice.sleep();
  await tap(phone, "End turn", "Start turn", "Dread", "Mire goblin 1", "Enter my dice");
  await realDice(phone, 9, 9);
  await expect(due(phone)).toContainText("Waiting for the GM");
  await expect(button(phone, "It hit")).toBeVisible();
  expect(await violations(phone, THEMES)).toEqual([]);
  await gmDevice.wake();
  await realDice(phone, 4);
  await expect(phone.locator(".gm-verdict")).toContainText("Dread");
  await expectRows(gm, { "Mire goblin 1": "Panicked" });
});

test("a player treats an ally, uses a salve on themself, and gives things away", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice();
  await sitDown(gm, phone);
  await hit(phone, 20);
  await tap(phone, "Healing salve");
  await expect(pick(dialog(phone), "Brannoc")).toHaveAttribute("aria-pressed", "true");
  await tap(phone, "Enter my dice");
  await realDice(phone, 2, 2);
  await expectStamina(phone, 26, 0);
  await expect(lastStep(phone)).not.toContainText("Waiting");

  await select(gm, "Wren");
  await hit(gm, 41);
  await tap(phone, "The table");
  await expect(dialog(phone)).toContainText(/(?<!\d)0 \/ 40/);
  await tap(phone, "Close", "Treat an ally", "Wren");
  await expect(field(dialog(phone), "Costs a Recovery")).toBeChecked();
  await expectSound(phone);
  await tap(phone, "Enter my dice");
  await realDice(phone, 5);
  await expect(phone.locator(".gm-verdict")).toContainText("Wren");
  await expect(lastStep(gm)).toContainText("Hit points 1 → 0. 4 Recoveries left");
  await expect(lastStep(gm)).toContainText("From their phone");

  await go(phone, "Gear");
  await tap(phone, "Javelins", "Give", "Odo");
  await expect(alertSaying(phone, "Gave Javelins × 1 to Odo")).toBeVisible();
  await tap(phone, "Rations", "Give");
  await expectSound(phone);
  await tap(phone, "The party");
  await expect(alertSaying(phone, /Rations × 1 to the party/)).toBeVisible();
  await expect(button(phone, "Undo")).toHaveClass(/refused/);
  await toOverview(gm);
  await tap(gm, "Purse");
  await expect(dialog(gm)).toContainText("Rations");
  await expect(dialog(gm)).not.toContainText("Javelins");
});

test("a Death Clock player attacks, is struck back, and stabilizes an ally", async ({
  page: gm,
  addDevice,
}) => {
  const { page: phone } = await addDevice({ desktop: true });
  await sitDown(gm, phone, "Ysolde");
  await fightUntil(gm, "Ysolde");
  await expect(bar(phone)).toContainText("Your turn");
  await tap(phone, "Longsword", "Marsh hound 2", "Enter my dice");
  await realDice(phone, 5);
  await realDice(phone, 1);
  await expect(phone.locator(".gm-verdict")).toContainText("Marsh hound 2");
  expect(await violations(phone, THEMES)).toEqual([]);

  await select(gm, "Marsh hound 1");
  await tap(gm, "Bite");
  await fill(gm, { "Real dice": true });
  await tap(region(gm, "Targets"), "Ysolde");
  await realDice(gm, 2);
  await realDice(gm, 6);
  await expect(lastStep(phone)).toContainText(/Marsh hound 1.* · via the GM/);

  await select(gm, "Garrick");
  await onPad(gm, 34, "Fire", "Half: take");
  await tap(phone, "The fight");
  await expect(dialog(phone)).toContainText("Wounded");
  await tap(phone, "Close", "Stabilize an ally", "Garrick", "Enter my dice");
  await realDice(phone, 5);
  await expect(phone.locator(".gm-verdict")).toContainText("Garrick");
  await expectRows(gm, { Garrick: "Stabilized" });
});
