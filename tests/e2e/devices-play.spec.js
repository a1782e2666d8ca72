// Play on linked devices: side by side, apart, and at a live table.

import { expectRows, seat } from "./support/encounter.js";
import { anotherTab, library, listed, storeParty } from "./support/library.js";
import { banners, deviceRow, jumpTo, link } from "./support/linking.js";
import { expect, test } from "./support/live-fixtures.js";
import {
  card,
  dialog,
  expectStamina,
  field,
  goToEntries,
  goToLog,
  lastStep,
  log,
  onPad,
  realDice,
  reload,
  tap,
} from "./support/sheet.js";
import { bar, connection, hit, sitDown, strikeGoblin } from "./support/table.js";

test.describe.configure({ timeout: 120_000 });

/** A device waits up to 30 s before it tries a relay again. */
const patiently = expect.configure({ timeout: 60_000 });

/** A laptop and a phone, both open on Ada, who has one salve. */
async function linkedPair(addDevice, { desktop = true } = {}) {
  const [laptop, phone] = [await addDevice({ desktop }), await addDevice()];
  const withOneSalve = ({ profile }) => (profile.items.find(({ power }) => power).quantity = 1);
  await storeParty(laptop.page, "Unbound Tales", { Ada: withOneSalve });
  await link({ Laptop: laptop.page, Phone: phone.page });
  for (const { page } of [laptop, phone]) await jumpTo(page, "#/c/Ada/play");
  return { laptop, phone };
}

/** Waits until a device has nothing left to send, and closes it. */
async function putAway(device) {
  const { hash } = new URL(device.page.url());
  await jumpTo(device.page, "#/");
  await patiently(library(device.page)).toContainText("is behind, until it is next opened");
  await device.sleep();
  await jumpTo(device.page, hash);
}

test("5 here and 7 there is 12, though the two are never open at once", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { laptop, phone } = await linkedPair(addDevice);
  await onPad(phone.page, 1, "Take");
  await expectStamina(laptop.page, 39, 0);
  await tap(laptop.page, "Undo");
  await expectStamina(phone.page, 40, 0);

  await phone.goOffline();
  await onPad(laptop.page, 5, "Take");
  await onPad(phone.page, 7, "Take");
  await putAway(laptop);
  await phone.goOnline();
  await expectStamina(phone.page, 28, 0);
  await putAway(phone);
  await laptop.wake();
  await expectStamina(laptop.page, 28, 0);
  await expect(lastStep(laptop.page)).toContainText("35 → 28");
  await reload(laptop.page);
  await expectStamina(laptop.page, 28, 0);
});

test("both spend the last salve and write in one entry: the texts are kept, and the player is told", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { laptop, phone } = await linkedPair(addDevice, { desktop: false });
  await onPad(laptop.page, 20, "Take");
  await expectStamina(phone.page, 20, 0);
  await phone.goOffline();
  for (const [{ page }, text] of [
    [laptop, "At the desk"],
    [phone, "On the train"],
  ]) {
    await tap(page, "Healing salve", "Me");
    await realDice(page, 3, 5);
    await goToEntries(page);
    await tap(page, "The ford");
    await field(page, "Text").fill(text);
    await tap(page, "Done");
  }
  await phone.goOnline();
  for (const { page } of [laptop, phone]) {
    await expect(card(page, "Entries")).toContainText(/At the desk\s+On the train/);
    await expect(banners(page)).toContainText(/Ada · Did not land: .*Healing salve/);
  }
  await tap(phone.page, "See why");
  await expect(dialog(phone.page)).toContainText(/another of your devices.*Healing salve/);
  await tap(phone.page, "Dismiss");
  await expect(banners(laptop.page)).toBeEmpty();
});

test("a text is sent while the cursor is still in it, and a key there does not undo the other's words", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { laptop, phone } = await linkedPair(addDevice, { desktop: false });
  for (const { page } of [laptop, phone]) await goToEntries(page);
  const [desk, train] = [laptop, phone].map(({ page }) => field(page, "Notes"));
  await desk.fill("One");
  await expect(train).toHaveValue("One");
  await train.fill("One, two");
  await expect(desk).toHaveValue("One, two");
  await laptop.page.keyboard.press("End");
  await laptop.page.keyboard.type(", three");
  await expect(train).toHaveValue("One, two, three");

  await laptop.page.keyboard.type(" and ");
  await expect(train).toHaveValue("One, two, three and");
  await train.fill("Above\nOne, two, three and\nBelow");
  await expect(desk).toHaveValue(/Below$/);
  await laptop.page.keyboard.type("four");
  await expect(train).toHaveValue("Above\nOne, two, three and four\nBelow");
});

test("play keeps a character that the other has deleted, and an erasure reaches one that slept", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const { laptop, phone } = await linkedPair(addDevice);
  await phone.goOffline();
  await jumpTo(laptop.page, "#/");
  await tap(laptop.page, "Manage Ada", "Delete");
  await onPad(phone.page, 7, "Take");
  await phone.goOnline();
  await expect(listed(laptop.page, "Ada")).toContainText("33");
  await expect(banners(laptop.page)).toContainText("Ada · Not deleted");

  await jumpTo(phone.page, "#/");
  await expect(library(phone.page)).toContainText("Up to date with Laptop");
  await phone.sleep();
  await tap(laptop.page, "Manage Ada", "Delete", "Erase Ada");
  await expect(dialog(laptop.page)).toContainText("erased on your linked devices too");
  await tap(laptop.page, "Erase for good");
  await phone.wake();
  for (const { page } of [phone, laptop]) {
    await expect(library(page)).not.toContainText("Ada");
    await reload(page);
    await expect(library(page)).toContainText("Up to date with");
    await expect(library(page)).not.toContainText("Ada");
  }
});

test("if the relay has forgotten, a device says that it may be behind until both are open", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const { laptop, phone } = await linkedPair(addDevice);
  await phone.page.goto("about:blank");
  await onPad(laptop.page, 5, "Take");
  await putAway(laptop);
  await relay.restartEmpty();

  await jumpTo(phone.page, "#/c/Ada/play");
  await expect(banners(phone.page)).toContainText(
    "No word from Laptop, so this device may be behind",
  );
  await expectStamina(phone.page, 40, 0);
  await laptop.wake();
  await expectStamina(phone.page, 35, 0);
  await expect(banners(phone.page)).toBeEmpty();
});

test("a step in a second tab follows too", async ({ addRelay, addDevice }) => {
  await addRelay();
  const { laptop, phone } = await linkedPair(addDevice);
  const tab = await anotherTab(laptop.page);
  await onPad(laptop.page, 5, "Take");
  await expectStamina(tab, 35, 0);
  await onPad(tab, 7, "Take");
  await expectStamina(phone.page, 28, 0);
  await onPad(phone.page, 1, "Take");
  for (const page of [tab, laptop.page]) await expectStamina(page, 27, 0);
});

test("a player and a GM each have two devices in one fight, and every step lands once", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const [laptop, tablet] = [await addDevice({ desktop: true }), await addDevice({ desktop: true })];
  const [phone, spare] = [await addDevice(), await addDevice()];
  await sitDown(laptop.page, { Brannoc: phone.page });
  const [fight, sheet] = [laptop, phone].map(({ page }) => new URL(page.url()).hash);
  await link({ Laptop: laptop.page, Tablet: tablet.page });
  await link({ Phone: phone.page, Spare: spare.page });
  for (const { page } of [laptop, tablet]) await jumpTo(page, fight);
  for (const { page } of [phone, spare]) await jumpTo(page, sheet);
  const expectAll = async (gms, players, stamina, goblin) => {
    for (const { page } of players) await expectStamina(page, stamina, 0);
    for (const { page } of gms) {
      await expectRows(page, { Brannoc: stamina, "Mire goblin 1": goblin });
      await expect(seat(page, "Brannoc")).not.toContainText("way");
      await expect(connection(page)).toHaveText("Up to date");
    }
    for (const { page } of players) await expect(bar(page)).toContainText("Up to date");
  };

  await test.step("all four are open", async () => {
    await hit(laptop.page, 2, "Brannoc");
    await hit(tablet.page, 3, "Brannoc");
    await expectAll([laptop, tablet], [phone, spare], 35, 14);
    await strikeGoblin(spare.page);
    await expectAll([laptop, tablet], [phone, spare], 35, 9);
    // A linked device can hear of a step up to a second after the table does.
    await expect(lastStep(phone.page)).toContainText("Brannoc hits Mire goblin 1");
  });
  await test.step("each changes device, with a hit on its way", async () => {
    for (const device of [tablet, phone, spare]) await device.sleep();
    await hit(laptop.page, 7, "Brannoc");
    await putAway(laptop);
    await tablet.wake();
    await expectRows(tablet.page, { Brannoc: "1 hit on its way" });
    await phone.wake();
    await expectAll([tablet], [phone], 28, 9);
    await strikeGoblin(phone.page);
    await expectAll([tablet], [phone], 28, 4);
  });
  for (const device of [laptop, spare]) await device.wake();
  await expectAll([laptop, tablet], [phone, spare], 28, 4);
  for (const { page } of [laptop, tablet, phone, spare])
    await expect(page.getByText("Did not land")).toBeHidden();
  await goToLog(spare.page);
  await expect(log(spare.page).getByText(/^Took/)).toHaveCount(3);

  await jumpTo(phone.page, "#/devices");
  await tap(deviceRow(phone.page, "Spare"), "Unlink");
  await expect(dialog(phone.page)).toContainText("must join or invite again");
});

test("an attack that is finished on a phone with no signal, and again on another, lands once", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const gm = await addDevice({ desktop: true });
  const [phone, spare] = [await addDevice(), await addDevice()];
  await sitDown(gm.page, { Brannoc: phone.page });
  const { hash } = new URL(phone.page.url());
  await link({ Phone: phone.page, Spare: spare.page });
  for (const { page } of [phone, spare]) await jumpTo(page, hash);
  await tap(phone.page, "Warhammer", "Enter my dice");
  await realDice(phone.page, 9, 8);
  await expect(spare.page.getByRole("heading", { name: "Warhammer damage" })).toBeVisible();

  await phone.goOffline();
  for (const { page } of [phone, spare]) await realDice(page, 1, 1);
  await expectRows(gm.page, { "Mire goblin 1": 9 });
  await phone.goOnline();
  await patiently(banners(phone.page)).toContainText("Did not land: 5 Blunt");
  for (const { page } of [phone, spare]) await expect(bar(page)).toContainText("Up to date");
  await expectRows(gm.page, { "Mire goblin 1": 9 });
});
