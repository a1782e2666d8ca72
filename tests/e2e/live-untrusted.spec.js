// What a relay can read, and what a device does with messages that it must not believe.

import { constants, deflateSync, inflateSync } from "node:zlib";
import { expectRows, seat } from "./support/encounter.js";
import { storedTexts } from "./support/library.js";
import { expect, test } from "./support/live-fixtures.js";
import { signEvent } from "./support/relay-client.js";
import { expectStamina, lastStep, readyMade, reload, tap } from "./support/sheet.js";
import {
  askToJoin,
  bar,
  connection,
  expectView,
  hit,
  invite,
  letIn,
  recordSockets,
  sitDown,
  strikeGoblin,
} from "./support/table.js";

test.describe.configure({ timeout: 150_000 });

const slotOf = ({ tags }) => tags.find(([name]) => name === "d")[1];

/** All that can be made of an event's content with no key: its bytes, and zlib behind a header. */
function withoutKey(content) {
  const bytes = Buffer.from(content, "base64");
  const inflated = Array.from({ length: 100 }, (_, start) => {
    try {
      return inflateSync(bytes.subarray(start), { finishFlush: constants.Z_SYNC_FLUSH });
    } catch {
      return "";
    }
  });
  return [content, bytes, ...inflated].join("\n");
}

test("a relay hears nothing before Invite and Join, and can read nothing after", async ({
  site,
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const [{ page: gm }, { page: phone }] = [await addDevice(), await addDevice()];
  const sockets = [recordSockets(gm), recordSockets(phone)];
  const listRequests = () => site.requests.filter((file) => file === "relays.json").length;
  for (const page of [gm, phone]) {
    await readyMade(page, "Ysolde");
    await reload(page);
  }
  expect([listRequests(), ...sockets.map(({ opened }) => opened)]).toEqual([0, 0, 0]);

  await gm.goto("./#/");
  const link = await invite(gm);
  expect([listRequests(), sockets[1].opened]).toEqual([1, 0]);
  await askToJoin(phone, link, "Brannoc");
  await letIn(gm, { Brannoc: phone });
  await hit(gm, 7, "Brannoc");
  await expectStamina(phone, 33, 0);
  await strikeGoblin(phone);
  await expect(lastStep(phone)).toContainText("Brannoc hits Mire goblin 1");
  // A player has the relays from the link.
  expect(listRequests()).toBe(1);

  const words = /Brannoc|Ashfall|Mire goblin|Warhammer|stamina|Big Sleep/i;
  const compressed = Buffer.concat([Buffer.alloc(50), deflateSync("Brannoc, Brannoc")]);
  expect(withoutKey(compressed.toString("base64")), "the search itself").toMatch(words);
  expect(new Set(relay.recorded.map(({ pubkey }) => pubkey)).size).toBe(2);
  for (const { content } of relay.recorded) expect(withoutKey(content)).not.toMatch(words);
  for (const { sent } of sockets) expect(sent.join()).not.toMatch(words);

  // These words are in the scene's notes.
  const stored = async (page) => Object.values(await storedTexts(page)).join();
  expect(await stored(gm)).toContain("Big Sleep");
  expect(await stored(phone)).toContain("Mire goblin 3");
  expect(await stored(phone)).not.toContain("Big Sleep");
});

test("a removed player's steps are not taken, and the others play on", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const gm = await addDevice({ desktop: true });
  const [{ page: brannoc }, { page: wren }] = [await addDevice(), await addDevice()];
  await sitDown(gm.page, { Brannoc: brannoc, Wren: wren });

  // He attacks after he is removed, and before he can know of it.
  await gm.goOffline();
  await tap(gm.page, "Encounter menu", "Invite players", "Remove Brannoc", "Remove");
  await gm.page.getByRole("link", { name: "Back", exact: true }).click();
  await strikeGoblin(brannoc);
  const before = relay.recorded.length;
  await hit(brannoc, 3);
  await expect.poll(() => relay.recorded.length).toBeGreaterThan(before);
  await gm.goOnline();
  await expect(bar(brannoc)).toContainText("Brannoc is no longer at Ashfall");
  const notices = brannoc.getByRole("list", { name: "Steps that did not land" });
  await expect(notices).toContainText("Warhammer at Mire goblin 1");

  await hit(gm.page, 7, "Brannoc", "Wren");
  await expectStamina(wren, 33, 0);
  await hit(wren, 2);
  await expectRows(gm.page, { Wren: 31, Brannoc: 33, "Mire goblin 1": 14 });
  await expect(seat(gm.page, "Brannoc")).not.toContainText("on their phone");
  // The view has a new key by now.
  await expectView(wren, { Brannoc: "33 / 40", Wren: "31 / 40" });
  await expectStamina(brannoc, 37, 0);
});

test("forged and oversized messages are dropped, and the true one still lands", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const [{ page: gm }, { page: phone }] = [await addDevice({ desktop: true }), await addDevice()];
  // A real relay refuses a bad signature, so this stands between it and the phone.
  let toPhone;
  let withheld = null;
  await phone.routeWebSocket(`${relay.url}/`, (socket) => {
    toPhone = socket;
    socket.connectToServer().onMessage((frame) => {
      if (withheld && frame.startsWith('["EVENT"')) withheld.push(JSON.parse(frame));
      else socket.send(frame);
    });
  });
  await sitDown(gm, { Brannoc: phone });
  await expectView(phone, { Brannoc: "40 / 40" });
  withheld = [];
  const slots = () => new Set(withheld.map(([, , event]) => slotOf(event)));
  // The GM writes to two slots. Only the view's changes when a foe is hit.
  await hit(gm, 1, "Mire goblin 2");
  await expect.poll(() => slots().size).toBe(1);
  const [viewSlot] = slots();
  const isView = ([, , event]) => slotOf(event) === viewSlot;
  await hit(gm, 7, "Brannoc");
  await expect.poll(() => withheld.filter(isView).length).toBe(2);
  await expect.poll(() => slots().size).toBe(2);

  const [, subscription, genuine] = withheld.findLast((frame) => !isView(frame));
  const frameOf = (event) => JSON.stringify(["EVENT", subscription, event]);
  const strangers = signEvent({ ...genuine, created_at: genuine.created_at + 60 });
  expect(await relay.publish(strangers)).toMatchObject({ accepted: true });
  // The first four hold the true ciphertext, so nothing but the check for each can stop them.
  for (const frame of [
    frameOf({ ...genuine, sig: strangers.sig }),
    frameOf({ ...genuine, created_at: strangers.created_at }),
    frameOf(strangers),
    frameOf(genuine) + " ".repeat(70_000),
    frameOf({ ...genuine, content: "A".repeat(5_000_000) }),
    "[".repeat(60_000),
  ]) {
    toPhone.send(frame);
  }
  // Once the phone shows this view, it has been through all that came before.
  toPhone.send(JSON.stringify(withheld.findLast(isView)));
  await expectView(phone, { Brannoc: "33 / 40", "Mire goblin 2": "Hurt" });
  await expectStamina(phone, 40, 0);
  await expect(seat(gm, "Brannoc")).toContainText("1 hit on its way");

  withheld = null;
  toPhone.send(frameOf(genuine));
  await expectStamina(phone, 33, 0);
  await expect(seat(gm, "Brannoc")).not.toContainText("on its way");
});

test("a stranger who copies a request to join is not offered to the GM", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const [{ page: gm }, { page: phone }] = [await addDevice({ desktop: true }), await addDevice()];
  const { received } = recordSockets(gm);
  const requests = gm.getByRole("list", { name: "Asking to join" }).getByRole("listitem");
  await askToJoin(phone, await invite(gm), "Brannoc");
  await expect(requests).toHaveCount(1);
  await expect.poll(() => relay.recorded.length).toBeGreaterThan(0);

  const copy = signEvent(relay.recorded[0]);
  await relay.publish(copy);
  await expect.poll(() => received.join()).toContain(copy.id);
  await tap(gm, "Let in Brannoc");
  await expect(bar(phone)).toContainText("Up to date");
  await expect(requests).toHaveCount(0);
});

test("old events that are put back on a wiped relay change nothing", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const [gm, phone] = [await addDevice({ desktop: true }), await addDevice()];
  await sitDown(gm.page, { Brannoc: phone.page });
  await hit(gm.page, 7, "Brannoc");
  await expectStamina(phone.page, 33, 0);
  await strikeGoblin(phone.page);
  await expect(lastStep(phone.page)).toContainText("Brannoc hits Mire goblin 1");
  const old = [...relay.recorded];
  // The first event of all is the player's request to join.
  const isPlayers = ({ pubkey }) => pubkey === old[0].pubkey;
  await hit(phone.page, 2);
  await expectView(phone.page, { Brannoc: "31 / 40" });

  /** Gives these again to a device that has reloaded, so that only its storage can know them. */
  async function replay(events, device, status) {
    for (const one of [gm, phone]) await one.goOffline();
    await relay.restartEmpty();
    const { received } = recordSockets(device.page);
    await reload(device.page);
    await device.goOnline();
    await expect(status).toContainText("Up to date");
    for (const event of events) await relay.publish(event);
    await expect.poll(() => received.join()).toContain(events.at(-1).id);
  }

  const gms = old.filter((event) => !isPlayers(event));
  await replay(gms, phone, bar(phone.page));
  await expectView(phone.page, { Brannoc: "31 / 40", "Mire goblin 1": "Hurt" });
  await expectStamina(phone.page, 31, 0);

  await replay(old.filter(isPlayers), gm, connection(gm.page));
  await hit(gm.page, 4, "Brannoc");
  await expectRows(gm.page, { Brannoc: 27, "Mire goblin 1": 9 });
  await phone.goOnline();
  await expectStamina(phone.page, 27, 0);
});
