// Each step lands once, whatever becomes of the devices and the relays.
// Every amount differs, so a step that is lost or that lands twice changes the total.

import { expectRows, seat, turns } from "./support/encounter.js";
import { anotherTab, listed } from "./support/library.js";
import { expect, test } from "./support/live-fixtures.js";
import { due, expectStamina, go, lastStep, realDice, reload, tap } from "./support/sheet.js";
import {
  bar,
  connection,
  expectView,
  hit,
  recordSockets,
  sitDown,
  strikeGoblin,
} from "./support/table.js";

test.describe.configure({ timeout: 150_000 });

const WEEK = 7 * 24 * 60 * 60 * 1_000;
/** A device waits up to 30 s before it tries a relay again, and longer when it is told to slow. */
const patiently = expect.configure({ timeout: 90_000 });

/** The GM's computer and Brannoc's phone, at one table. */
async function tableForTwo(addDevice) {
  const [gm, phone] = [await addDevice({ desktop: true }), await addDevice()];
  await sitDown(gm.page, { Brannoc: phone.page });
  return { gm, phone };
}

/** Has the GM hit these for 7 while the phone sleeps, and waits until the relay has that. */
async function hitInSleep({ gm, phone }, relay, names, { silently = false } = {}) {
  await expectView(phone.page, { Brannoc: "40 / 40" });
  await phone.sleep({ silently });
  // The first event of all is the player's request to join.
  const fromGm = (events) => events.filter(({ pubkey }) => pubkey !== relay.recorded[0].pubkey);
  const before = new Set((await relay.events()).map(({ id }) => id));
  await hit(gm.page, 7, ...names);
  // The GM writes to two slots: Brannoc's, and the players' view.
  const rewritten = async () => fromGm(await relay.events()).filter(({ id }) => !before.has(id));
  await expect.poll(rewritten).toHaveLength(2);
}

/** Checks that both screens have these figures, and that nothing is left to arrive. */
async function expectAgreed(gm, phone, { stamina, hitPoints = 0, goblin = 14 }) {
  await patiently(seat(gm, "Brannoc")).not.toContainText(/on (its|their) way/);
  await patiently(bar(phone)).toContainText("Up to date");
  await patiently(connection(gm)).toHaveText("Up to date");
  await expectStamina(phone, stamina, hitPoints);
  await expectRows(gm, { Brannoc: stamina, "Mire goblin 1": goblin, "Mire goblin 2": 14 });
}

for (const silently of [false, true]) {
  const sockets = silently ? "look open" : "close";
  test(`a phone and a GM sleep by turns, while their sockets ${sockets}`, async ({
    addRelay,
    addDevice,
  }) => {
    const relay = await addRelay();
    const { gm, phone } = await tableForTwo(addDevice);
    await hitInSleep({ gm, phone }, relay, ["Brannoc"], { silently });
    await gm.sleep({ silently });
    await expectStamina(phone.page, 40, 0);

    // The GM sleeps by now, so the hit has to come from the relay's store.
    await phone.wake();
    await expectStamina(phone.page, 33, 0);
    await strikeGoblin(phone.page);
    await expect(lastStep(phone.page)).toContainText("Waiting for the GM");
    await expectRows(gm.page, { Brannoc: "1 hit on its way", "Mire goblin 1": 14 });
    await gm.wake();
    await expect(lastStep(phone.page)).toContainText("Brannoc hits Mire goblin 1");
    await expectAgreed(gm.page, phone.page, { stamina: 33, goblin: 9 });
  });
}

test("a reload in mid-fight keeps a roll that is due, and steps that were not yet sent", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { gm, phone } = await tableForTwo(addDevice);
  await tap(gm.page, "Roll initiative");
  await realDice(gm.page, 9, 2);
  await hit(gm.page, 41, "Brannoc");
  await turns(gm.page, "Brannoc");
  await expect(due(phone.page)).toContainText("Capacity save");
  await reload(phone.page);
  await expect(bar(phone.page)).toContainText("Your turn");
  await realDice(phone.page, 10, 10);
  await expect(due(gm.page)).toBeHidden();

  for (const device of [gm, phone]) await device.goOffline();
  await strikeGoblin(phone.page);
  await hit(gm.page, 2, "Brannoc");
  for (const device of [gm, phone]) await reload(device.page);
  await expectRows(gm.page, { Brannoc: "acting.*1 hit on its way", "Mire goblin 1": 14 });
  await expectStamina(phone.page, 0, 1);
  for (const device of [gm, phone]) await device.goOnline();
  await expectAgreed(gm.page, phone.page, { stamina: 0, hitPoints: 3, goblin: 9 });
});

test("next week, everyone opens Mettle and plays on", async ({ addRelay, addDevice }) => {
  await addRelay();
  const devices = [await addDevice({ desktop: true }), await addDevice()];
  const [lastGm, lastPhone] = devices.map(({ page }) => page);
  for (const page of [lastGm, lastPhone]) {
    await page.addInitScript((week) => {
      const now = Date.now;
      Date.now = () => now() - week;
    }, WEEK);
  }
  await sitDown(lastGm, { Brannoc: lastPhone });
  await hit(lastGm, 7, "Brannoc");
  await expectAgreed(lastGm, lastPhone, { stamina: 33 });
  for (const page of [lastGm, lastPhone]) await page.close();

  const phone = await anotherTab(lastPhone, "./");
  await listed(phone, "Brannoc").click();
  await hit(phone, 2);
  await go(phone, "Characters");
  const gm = await anotherTab(lastGm, "./");
  // The home screen is enough, on either side.
  await expect(listed(gm, "Brannoc")).toContainText("31 / 40");
  await listed(gm, "Ashfall").click();
  await go(gm, "Go on with The gate");
  await hit(gm, 4, "Brannoc");
  await expect(listed(phone, "Brannoc")).toContainText("27 / 40");
  await listed(phone, "Brannoc").click();
  await strikeGoblin(phone);
  await expectAgreed(gm, phone, { stamina: 27, goblin: 9 });
});

test("a player can use either of two tabs, and close the one with the sockets", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { gm, phone } = await tableForTwo(addDevice);
  const [first, second] = [phone.page, await anotherTab(phone.page)];
  await expect(bar(first)).toContainText("Linked in another window");
  await hit(gm.page, 7, "Brannoc");
  for (const tab of [first, second]) await expectStamina(tab, 33, 0);
  await strikeGoblin(first);
  await expect(lastStep(first)).toContainText("Brannoc hits Mire goblin 1");
  await expectAgreed(gm.page, second, { stamina: 33, goblin: 9 });

  await second.close();
  await hit(gm.page, 2, "Brannoc");
  await expectAgreed(gm.page, first, { stamina: 31, goblin: 9 });
});

test("with no connection both sides play on, and catch up later", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { gm, phone } = await tableForTwo(addDevice);
  for (const device of [gm, phone]) await device.goOffline();
  await hit(gm.page, 7, "Brannoc");
  await hit(gm.page, 30, "Brannoc");
  await hit(gm.page, 20, "Mire goblin 3");
  await strikeGoblin(phone.page);
  await hit(phone.page, 5);
  await expect(connection(gm.page)).toContainText("No connection");
  await expect(bar(phone.page)).toContainText("No connection");
  await expectRows(gm.page, { Brannoc: "2 hits on their way.* 3 / 40", "Mire goblin 1": 14 });
  await expectStamina(phone.page, 35, 0);

  // Neither side saw stamina run out, but together the hits overflow into hit points.
  for (const device of [gm, phone]) await device.goOnline();
  await expectAgreed(gm.page, phone.page, { stamina: 0, hitPoints: 2, goblin: 9 });
  await expectView(phone.page, { "Mire goblin 1": "Hurt", "Mire goblin 3": "Down" });
});

test("what a relay forgets in a restart is sent again", async ({ addRelay, addDevice }) => {
  const relay = await addRelay();
  const { gm, phone } = await tableForTwo(addDevice);
  await hitInSleep({ gm, phone }, relay, ["Brannoc", "Mire goblin 3"]);

  // The GM is told nothing, and takes no further step.
  await relay.restartEmpty();
  await phone.wake();
  await patiently(lastStep(phone.page)).toContainText("Took 7 damage");
  await expectView(phone.page, { "Mire goblin 1": "Unhurt", "Mire goblin 3": "Hurt" });
  await strikeGoblin(phone.page);
  await expectAgreed(gm.page, phone.page, { stamina: 33, goblin: 9 });
});

test("one relay of three is down from the start, and another fails later", async ({
  addRelay,
  addDevice,
}) => {
  const [dead, failing, sound] = [await addRelay(), await addRelay(), await addRelay()];
  await dead.stop();
  const { gm, phone } = await tableForTwo(addDevice);
  const before = [failing, sound].map(({ recorded }) => recorded.length);
  await hit(gm.page, 7, "Brannoc");
  await expectAgreed(gm.page, phone.page, { stamina: 33 });
  await expect.poll(() => failing.recorded.length).toBeGreaterThan(before[0]);
  await expect.poll(() => sound.recorded.length).toBeGreaterThan(before[1]);

  await failing.stop();
  await hit(gm.page, 2, "Brannoc");
  await expectStamina(phone.page, 31, 0);
  await strikeGoblin(phone.page);
  await expectAgreed(gm.page, phone.page, { stamina: 31, goblin: 9 });
  await tap(gm.page, "Encounter menu", "Invite players");
  await expect(gm.page.getByText("1 of 3 relays is answering")).toBeVisible();
});

test("through a relay that allows 8 events a minute, all arrives in the end", async ({
  addRelay,
  addDevice,
}) => {
  test.slow();
  await addRelay({ eventsPerMinute: 8 });
  const [{ page: gm }, { page: phone }] = [await addDevice({ desktop: true }), await addDevice()];
  const { received } = recordSockets(gm);
  const answers = () => received.filter((frame) => frame.startsWith('["OK"'));
  await sitDown(gm, { Brannoc: phone });
  let stamina = 40;
  while (!answers().some((answer) => answer.includes("rate-limited:"))) {
    const before = answers().length;
    await hit(gm, 1, "Brannoc");
    stamina -= 1;
    await expect.poll(() => answers().length).toBeGreaterThan(before);
  }

  await hit(gm, 7, "Brannoc");
  await expect(connection(gm)).toContainText(/Slowed|Waiting for Brannoc/);
  await patiently(lastStep(phone)).toContainText("Took 7 damage");
  await strikeGoblin(phone);
  await expectAgreed(gm, phone, { stamina: stamina - 7, goblin: 9 });
  await expectView(phone, { Brannoc: `${stamina - 7} / 40`, "Mire goblin 1": "Hurt" });
});

test("a second implementation of a relay carries a table too", async ({ addRelay, addDevice }) => {
  await addRelay({ implementation: "nostr-relay" });
  const { gm, phone } = await tableForTwo(addDevice);
  await hit(gm.page, 7, "Brannoc");
  await expectStamina(phone.page, 33, 0);
  await strikeGoblin(phone.page);
  await expectAgreed(gm.page, phone.page, { stamina: 33, goblin: 9 });

  await phone.sleep();
  await hit(gm.page, 2, "Brannoc");
  await reload(gm.page);
  await phone.wake();
  await expectAgreed(gm.page, phone.page, { stamina: 31, goblin: 9 });
});
