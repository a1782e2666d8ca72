// The GM's side of playing together: Invite, the marks on joined sheets, and an onlooker's screen.

import { violations } from "./support/axe.js";
import { copiedRecap, readyMadeCampaign, toOverview } from "./support/campaign.js";
import { openSheet, seat, select } from "./support/encounter.js";
import { openApp } from "./support/fixtures.js";
import { onEveryPhone } from "./support/layout.js";
import { anotherTab } from "./support/library.js";
import { expect, test } from "./support/live-fixtures.js";
import {
  alertSaying,
  button,
  card,
  dialog,
  digits,
  due,
  expectStamina,
  field,
  fill,
  go,
  lastStep,
  pad,
  realDice,
  region,
  reload,
  tap,
} from "./support/sheet.js";
import { askToJoin, backToFight, connection, hit, openInvite } from "./support/table.js";

test.describe.configure({ timeout: 120_000 });

const requests = (gm) => gm.getByRole("list", { name: "Asking to join" }).getByRole("listitem");
const members = (gm) => gm.getByRole("list", { name: "Joined" }).getByRole("listitem");
const relays = (gm) => gm.getByRole("list", { name: "Relays" }).getByRole("listitem");

async function askToWatch(page, link) {
  await openApp(page, link);
  await tap(page, "Only watch");
  await fill(page, { "A name for this device": "Television" });
  await tap(page, "Watch");
}

/** Runs Ashfall with Brannoc on a phone, and leaves the GM on Invite. */
async function brannocJoins(gm, phone) {
  await readyMadeCampaign(gm, "Ashfall");
  const link = await openInvite(gm);
  await askToJoin(phone, link, "Brannoc");
  await tap(gm, "Let in Brannoc");
  await expect(members(gm)).toContainText(["up to date"]);
  await expect(phone.getByText("Ashfall").first()).toBeVisible();
  return link;
}

/** Counts the sockets that a page has opened, and those that are still open. */
function watchSockets(page) {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  return {
    opened: () => sockets.length,
    open: () => sockets.filter((it) => !it.isClosed()).length,
  };
}

test("no relay is contacted before Invite, or after the GM has stopped", async ({
  page,
  site,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const sockets = watchSockets(page);
  await readyMadeCampaign(page, "Ashfall");
  await toOverview(page);
  await expect(connection(page)).toHaveCount(0);
  expect(sockets.opened()).toBe(0);
  expect(site.requests).not.toContain("relays.json");

  await button(page, /^Invite players/).dblclick();
  await expect(page.getByText("The relay is answering")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tap(page, "Copy the link");
  await expect(alertSaying(page, "The link is copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goBack();
  await expect(connection(page)).toHaveText("Up to date");

  await tap(page, "Invite players");
  await expect(field(page, "Link")).toHaveValue(link);
  const { page: television } = await addDevice();
  await askToWatch(television, link);
  await tap(page, "Let in Television", "Stop playing together", "Stop");
  await expect(television.getByText("The GM has removed this screen.")).toBeVisible();
  await expect.poll(sockets.open).toBe(0);
  const before = sockets.opened();
  await reload(page);
  await tap(page, "Rest", "Close");
  await expect(connection(page)).toHaveCount(0);
  expect(sockets.opened()).toBe(before);
});

test("a site with no relays asks for one, and the list can be changed and checked", async ({
  page,
  site,
  addRelay,
}) => {
  const [first, second] = [await addRelay(), await addRelay()];
  site.listRelays([]);
  const enter = async (address) => {
    await fill(page, { "A relay's address": address });
    await page.keyboard.press("Enter");
  };
  await readyMadeCampaign(page, "Ashfall");
  await tap(page, "Encounter menu", "Invite players");
  await expect(page.getByText("This site suggests no relay.")).toBeVisible();
  await enter("my relay");
  await expect(alertSaying(page, "That is not a relay's address.")).toBeVisible();
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  await enter(first.url);
  await expect(page.getByText("The relay is answering")).toBeVisible();

  await tap(page, "Change the relays", `Remove ${first.url}`);
  await expect(alertSaying(dialog(page), "Add another relay first.")).toBeVisible();
  await enter(`${first.url}/`);
  await expect(alertSaying(page, "in the list already")).toBeVisible();
  await second.stop();
  await enter(second.url);
  await tap(page, "Check the connection");
  await expect(relays(page)).toContainText(["written and read back", "cannot be reached"]);
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  expect(await (await onEveryPhone(page))()).toEqual([]);
  await page.goBack();
  await expect(page.getByText("1 of 2 relays is answering")).toBeVisible();

  await tap(page, "Change the relays", `Remove ${first.url}`, "Done");
  await expect(page.getByText("No relay is answering")).toBeVisible();
  await backToFight(page);
  await expect(connection(page)).toHaveText(/^No connection/);
});

test("a request waits for Invite, shows its code, and can be refused", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { page: phone } = await addDevice();
  await readyMadeCampaign(page, "Ashfall");
  const link = await openInvite(page);
  await page.goBack();
  await askToJoin(phone, link, "Brannoc");
  await openInvite(page);
  await expect(requests(page)).toContainText(["Takes the place of your Brannoc"]);
  const [code] = (await requests(page).innerText()).match(/\d{4}/);
  await expect(phone.getByText(code).first()).toBeVisible();
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  expect(await (await onEveryPhone(page))()).toEqual([]);

  await tap(page, "No to Brannoc");
  await expect(requests(page)).toHaveCount(0);
  await expect(phone.getByText(code)).toHaveCount(0);
  await expect(members(page)).toHaveCount(0);
});

test("a hit on a sleeping phone is on its way until it wakes", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const phone = await addDevice();
  await brannocJoins(page, phone.page);
  await backToFight(page);
  await expect(seat(page, "Brannoc")).toContainText("on their phone");
  await phone.sleep();
  await select(page, "Brannoc");
  await hit(page, 7);
  await expect(seat(page, "Brannoc")).toContainText("1 hit on its way");
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  await expect(connection(page)).toHaveText(/^Waiting for Brannoc, last heard at/);
  await toOverview(page);
  await expect(seat(page, "Brannoc")).toContainText("1 hit on its way, last heard at");
  await tap(page, "Invite players");
  await expect(members(page)).toContainText(["1 hit on its way"]);

  await phone.wake();
  await expectStamina(phone.page, 33, 0);
  await expect(members(page)).toContainText(["up to date"]);
  expect(await copiedRecap(page)).toContain("The gate");
});

test("a step from a phone leaves alone what the GM is entering", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { page: phone } = await addDevice();
  await brannocJoins(page, phone);
  await backToFight(page);
  await tap(page, "Encounter menu");
  await tap(page, "Add to the party");
  await field(page, "Player's name").pressSequentially("Od");
  await hit(phone, 7);
  await expect(seat(page, "Brannoc")).toContainText("33 / 40");
  await page.keyboard.type("o");
  await expect(field(page, "Player's name")).toHaveValue("Odo");
  await tap(page, "Add player", "Done");

  await select(page, "Mire goblin 1");
  await digits(page, 1);
  await hit(phone, 40);
  await tap(phone, "Start turn");
  await expect(button(page, "Back to the roll")).toBeVisible();
  await digits(page, 2);
  await expect(field(pad(page), "Amount")).toHaveValue("12");
  await tap(pad(page), "Take");
  await expect(seat(page, "Mire goblin 1")).toContainText("2 / 14");
  await expect(due(page)).toContainText("This roll is on their phone. You can make it for them.");
  await realDice(page, 10, 10);
  await expect(due(phone)).toBeHidden();
});

test("an attack from a phone is the GM's last result, and keeps who is picked", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { page: phone } = await addDevice();
  await brannocJoins(page, phone);
  await backToFight(page);
  await select(page, "Wren");
  await digits(page, 3);
  await tap(phone, "Warhammer", "Mire goblin 2", "Enter my dice");
  await realDice(phone, 9, 8);
  await realDice(phone, 1, 1);
  await expect(seat(page, "Mire goblin 2")).toContainText("9 / 14");
  await expect(page.getByRole("status").getByText(/^From their phone/)).toBeAttached();
  await expect(field(pad(page), "Amount")).toHaveValue("3");
  await tap(page, "Clear the selection");
  await expect(lastStep(page)).toContainText("From their phone");
  await expect(lastStep(page)).toContainText("Mire goblin 2");
});

test("the GM is told of a step that did not land", async ({ page, addRelay, addDevice }) => {
  await addRelay();
  const phone = await addDevice();
  await brannocJoins(page, phone.page);
  await backToFight(page);
  await select(page, "Brannoc");
  await hit(page, 47);
  await expectStamina(phone.page, 0, 7);
  await tap(phone.page, "Start turn");
  await expect(due(page)).toBeVisible();
  await phone.goOffline();
  await realDice(phone.page, 10, 10);
  await realDice(page, 9, 9);
  await phone.goOnline();
  const notices = page.getByRole("list", { name: "Steps that did not land" });
  await expect(notices).toContainText("theirs stands");
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  await reload(page);
  await expect(notices).toBeVisible();
  await tap(page, "Dismiss");
  await expect(notices).toHaveCount(0);
});

test("a joined sheet can be played on but not edited, and deleting it removes the player", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { page: phone } = await addDevice();
  await brannocJoins(page, phone);
  await backToFight(page);
  await openSheet(page, "Brannoc");
  await expect(page.getByText("This is the player's sheet.")).toBeVisible();
  await hit(page, 5);
  await expectStamina(phone, 35, 0);
  for (const tab of ["Skills", "Gear", "Character"]) {
    await go(page, tab);
    await expect(button(page, /^(Edit|Add|Make|Move|Change picture)\b/)).toHaveCount(0);
  }
  await expect(card(page, "House rules").getByRole("switch").first()).toBeDisabled();
  expect(await violations(page, ["dark", "light"])).toEqual([]);
  await go(page, "Gear");
  await tap(page, "Warhammer");
  await expect(field(dialog(page), "Name")).toBeDisabled();
  await expect(button(page, "Remove")).toHaveCount(0);
  await tap(page, "Done");

  await page.goto("./#/");
  await expect(page.getByRole("link", { name: /^Brannoc a player's/ })).toBeVisible();
  await tap(page, "Manage Brannoc", "Delete");
  await expect(dialog(page)).toContainText("removes them from the campaign");
  await tap(page, "Remove and delete");
  await expect(phone.getByText(/removed/).first()).toBeVisible();
});

test("one window holds the sockets, and Invite takes them", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { page: phone } = await addDevice();
  await brannocJoins(page, phone);
  await backToFight(page);
  const other = await anotherTab(page);
  await expect(connection(other)).toHaveText("Up to date");
  await expect(connection(page)).toHaveText("Linked in another window");
  await select(page, "Brannoc");
  await hit(page, 7);
  await expectStamina(phone, 33, 0);

  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(connection(other)).toHaveText("Linked in another window");
  await openInvite(other);
  await expect(connection(page)).toHaveText("Linked in another window");
  await other.close();
  await expect(connection(page)).toHaveText("Up to date");
  await hit(phone, 3);
  await expect(seat(page, "Brannoc")).toContainText("30 / 40");
});

test("an onlooker sees the players' view, stays awake, and can leave or be removed", async ({
  page,
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { page: television } = await addDevice({ desktop: true });
  await television.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => void window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const locks = () => television.evaluate(() => window.locks.size);
  await readyMadeCampaign(page, "Ashfall");
  const link = await openInvite(page);
  await askToWatch(television, link);
  await expect(requests(page)).toContainText(["asks to watch"]);
  const [code] = (await requests(page).innerText()).match(/\d{4}/);
  await expect(television.getByText(code)).toBeVisible();
  expect(await violations(television, ["dark", "light"])).toEqual([]);
  await tap(page, "No to Television");
  await expect(television.getByText("The GM did not let this screen in.")).toBeVisible();
  await tap(television, "Done");

  await askToWatch(television, link);
  await tap(page, "Let in Television");
  await expect(region(television, "Order")).toContainText("Mire goblin 1");
  await expect(connection(television)).toHaveText("Up to date");
  await expect.poll(locks).toBe(1);
  expect(await violations(television, ["dark", "light"])).toEqual([]);
  await backToFight(page);
  await select(page, "Brannoc");
  await hit(page, 7);
  await expect(region(television, "Order")).toContainText("33 / 40");

  await go(television, "Home");
  await expect.poll(locks).toBe(0);
  await reload(television);
  await go(television, "Watch Ashfall");
  await openInvite(page);
  await tap(television, "Leave");
  await tap(television, "Leave");
  await expect(members(page)).toHaveCount(0);
  await expect(television.getByRole("link", { name: "Watch Ashfall" })).toHaveCount(0);

  await askToWatch(television, link);
  await tap(page, "Let in Television", "Remove Television", "Remove");
  await expect(television.getByText("The GM has removed this screen.")).toBeVisible();
  await expect(region(television, "Order")).toHaveCount(0);
});
