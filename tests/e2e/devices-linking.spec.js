// Linking a person's devices, what follows at first, and unlinking.

import { violations } from "./support/axe.js";
import { readyMadeCampaign } from "./support/campaign.js";
import { openApp } from "./support/fixtures.js";
import { onEveryPhone } from "./support/layout.js";
import {
  chooseFile,
  download,
  library,
  listed,
  poseAsPhone,
  settings,
  toList,
  toSettings,
} from "./support/library.js";
import {
  answerCode,
  banners,
  deviceRow,
  devices,
  jumpTo,
  link,
  showCode,
} from "./support/linking.js";
import { expect, test } from "./support/live-fixtures.js";
import {
  alertSaying,
  button,
  card,
  dialog,
  expectStamina,
  field,
  fill,
  go,
  goToEntries,
  goToLog,
  log,
  onPad,
  readyMade,
  reload,
  tap,
} from "./support/sheet.js";
import { recordSockets } from "./support/table.js";

test.describe.configure({ timeout: 120_000 });

const digits = (page) => page.locator(".digits .big");
const PORTRAIT = `data:image/jpeg;base64,${"QUJD".repeat(500)}`;

test("from Settings and the welcome screen, both confirm, and everything follows", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const [{ page: laptop }, { page: phone }] = [
    await addDevice({ desktop: true }),
    await addDevice(),
  ];
  const sockets = [laptop, phone].map(recordSockets);
  await readyMade(laptop, "Ysolde");
  await toList(laptop);
  await tap(laptop, "Manage Ysolde");
  const file = JSON.parse((await download(laptop, "Export a file")).text);
  const [veteran] = file.documents;
  const { profile } = veteran.content.Character.DeathClock;
  Object.assign(veteran, { id: "old" });
  Object.assign(profile, { name: "Old Tam", look: { colour: null, portrait: PORTRAIT } });
  profile.journal = [{ id: 1, title: "The mill", date: "", text: "Zzsecret" }];
  veteran.history.log = Array.from({ length: 600 }, (_, n) => ({ round: 0, text: `Line ${n}.` }));
  await jumpTo(laptop, "#/import");
  await chooseFile(laptop, JSON.stringify(file));
  await tap(laptop, /^Import$/);
  await goToLog(laptop);
  await readyMadeCampaign(laptop, "Ashfall");
  await jumpTo(laptop, "#/settings");
  await expect(card(laptop, "Your devices")).toContainText("no backup");
  await go(laptop, "Link a device");
  await fill(laptop, { "This device's name": "Laptop" });
  expect(sockets[0].opened).toBe(0);
  await tap(laptop, "Show a code");
  await expect(laptop.getByRole("img", { name: "QR code" })).toBeVisible();

  await openApp(phone);
  await go(phone, "Link a device");
  await field(phone, "The other device's code").fill(
    `Try this:\n> ${await field(laptop, "Link").inputValue()} `,
  );
  await expect(phone.getByRole("heading", { name: "Link with Laptop?" })).toBeVisible();
  await fill(phone, { "This device's name": "Phone" });
  expect(sockets[1].opened).toBe(0);
  await tap(phone, /^Link$/);
  await expect(laptop.getByRole("heading", { name: "Link with Phone?" })).toBeVisible();
  await expect(digits(phone)).toHaveText(await digits(laptop).innerText());
  expect(phone.url()).toMatch(/#\/devices$/);
  await tap(laptop, /^Link$/);

  await expect(deviceRow(phone, "Laptop")).toContainText(/Up to date.*Last heard at/);
  await expect(deviceRow(laptop, "Phone")).toContainText(/Up to date.*Last heard at/);
  await jumpTo(phone, "#/");
  await expect(library(phone)).toContainText("Up to date with Laptop");
  for (const name of ["Ysolde", "Wren", "Ashfall"]) await expect(listed(phone, name)).toBeVisible();
  await expect(listed(phone, "Old Tam").locator("img")).toHaveAttribute("src", PORTRAIT);
  await tap(phone, "Manage Old Tam");
  const [arrived] = JSON.parse((await download(phone, "Export a file")).text).documents;
  expect([arrived.content, arrived.history.log]).toEqual([veteran.content, veteran.history.log]);
  expect(JSON.stringify(relay.recorded)).not.toMatch(/Zzsecret|Laptop|Old Tam/);

  await jumpTo(phone, "#/settings");
  await expect(settings(phone)).toContainText("No backup yet");
  expect((await download(phone, "Back up everything")).text).not.toMatch(/"linked"|Laptop/);
});

test("a character on both, from an earlier export, is one character", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const [{ page: laptop }, { page: phone }] = [await addDevice(), await addDevice()];
  await readyMade(laptop, "Brannoc");
  await onPad(laptop, 5, "Take");
  await toList(laptop);
  await tap(laptop, "Manage Brannoc");
  const { text } = await download(laptop, "Export a file");
  await readyMade(phone, "Ysolde");
  await jumpTo(phone, "#/import");
  await chooseFile(phone, text);
  await tap(phone, /^Import$/);
  await onPad(phone, 7, "Take");

  await link({ Laptop: laptop, Phone: phone });
  await jumpTo(laptop, "#/");
  await expect(listed(laptop, "Ysolde")).toBeVisible();
  await listed(laptop, "Brannoc").click();
  await expectStamina(laptop, 28, 0);
  await goToLog(laptop);
  await expect(log(laptop).getByText(/^Took/)).toHaveCount(2);
});

test("a code that is wrong, used, declined or out of time links nothing, and says why", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const [{ page: laptop }, { page: phone }, { page: third }] = [
    await addDevice(),
    await addDevice(),
    await addDevice(),
  ];
  const code = await showCode(laptop, "Laptop");
  await jumpTo(phone, "#/devices");
  for (const [text, words] of [
    ["hello", "not a device's code"],
    [code.slice(0, -9), "damaged or cut short"],
    [code.replace("#/link/", "#/join/"), "an invitation to a table"],
  ]) {
    await field(phone, "The other device's code").fill(text);
    await expect(alertSaying(phone, words)).toBeVisible();
  }

  await answerCode(phone, "Phone", code);
  await expect(digits(laptop)).toBeVisible();
  await answerCode(third, "Third", code);
  await tap(laptop, /^No$/);
  await expect(alertSaying(phone, "Laptop did not confirm")).toBeVisible();
  await expect(third.getByText("its code has been used or has run out")).toBeVisible();
  await tap(third, "Cancel");

  await showCode(laptop, "Laptop");
  await laptop.clock.setFixedTime(Date.now() + 5 * 60_000 + 1_000);
  await expect(alertSaying(laptop, "The code has run out")).toBeVisible({ timeout: 15_000 });
  for (const page of [laptop, phone, third]) await expect(devices(page)).toBeHidden();
});

test("any device unlinks any other, which keeps what it has and gets nothing more", async ({
  addRelay,
  addDevice,
}) => {
  await addRelay();
  const [{ page: laptop }, { page: phone }, { page: tablet }] = [
    await addDevice(),
    await addDevice(),
    await addDevice(),
  ];
  await readyMade(laptop, "Brannoc");
  const sheet = new URL(laptop.url()).hash;
  await link({ Laptop: laptop, Phone: phone });
  await link({ Tablet: tablet, Laptop: laptop });
  await expect(deviceRow(tablet, "Phone")).toContainText("Up to date");

  await tap(tablet, "Unlink Phone");
  await expect(dialog(tablet)).toContainText("Each keeps what it has");
  await tap(tablet, /^Unlink$/);
  await expect(alertSaying(phone, "This device was unlinked by")).toBeVisible();
  await expect(deviceRow(laptop, "Phone")).toBeHidden();
  for (const page of [laptop, phone, tablet]) await jumpTo(page, sheet);
  await expect(banners(phone)).toContainText("This device was unlinked by");
  await tap(phone, "OK");
  await onPad(phone, 7, "Take");
  await onPad(laptop, 5, "Take");
  await expectStamina(tablet, 35, 0);
  const sockets = recordSockets(phone);
  await reload(phone);
  await expectStamina(phone, 33, 0);
  expect(sockets.opened).toBe(0);
});

test("Safari and the installed app are linked with one open at a time, and a cleared store keeps its link", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1";
  const [safari, app] = [await addDevice({ userAgent }), await addDevice({ userAgent })];
  await poseAsPhone(safari.page, false);
  await poseAsPhone(app.page, true);
  await readyMade(safari.page, "Brannoc");
  await toSettings(safari.page);
  await expect(settings(safari.page)).toContainText("link it with Safari");
  await go(safari.page, "Link a device");
  await tap(safari.page, "Show a code");
  const code = await field(safari.page, "Link").inputValue();
  await safari.sleep({ silently: true });

  await openApp(app.page, "./#/import");
  await app.page.getByRole("textbox").fill(code);
  await expect(app.page.getByRole("heading", { name: "Link with iPhone (Safari)?" })).toBeVisible();
  await tap(app.page, /^Link$/);
  await expect(button(app.page, "Cancel")).toBeVisible();
  await safari.wake();
  await expect(safari.page.getByRole("heading", { name: "Link with iPhone (app)?" })).toBeVisible();
  await app.sleep({ silently: true });
  await tap(safari.page, /^Link$/);
  await expect(deviceRow(safari.page, "iPhone (app)")).toContainText("Waiting for");
  // The answer to the code, and then a greeting, the index and Brannoc.
  await expect.poll(() => relay.events()).toHaveLength(4);
  await safari.sleep({ silently: true });
  await app.wake();
  await expect(deviceRow(app.page, "iPhone (Safari)")).toContainText("Up to date");

  await app.page.goto("./manifest.json");
  await app.page.evaluate(() => localStorage.clear());
  await openApp(app.page);
  await expect(library(app.page)).toContainText("Up to date with iPhone (Safari)");
  await listed(app.page, "Brannoc").click();
  await goToEntries(app.page);
  await expect(card(app.page, "Entries")).toContainText("The ford");
});

test("each stage fits every phone, and passes axe", async ({ addRelay, addDevice }) => {
  await addRelay();
  const [{ page: laptop }, { page: phone }] = [await addDevice(), await addDevice()];
  const check = async (page) => {
    expect(await violations(page, ["light", "dark"])).toEqual([]);
    expect(await (await onEveryPhone(page))()).toEqual([]);
  };
  await jumpTo(phone, "#/devices");
  await expect(button(phone, "Show a code")).toBeVisible();
  await check(phone);
  const code = await showCode(laptop, "The old laptop in the attic, by the door");
  await check(laptop);
  await openApp(phone, code);
  await check(phone);
  await tap(phone, /^Link$/);
  await expect(digits(laptop)).toBeVisible();
  for (const page of [phone, laptop]) await check(page);
  await tap(laptop, /^Link$/);
  await expect(deviceRow(phone, "attic")).toContainText("Up to date");
  await check(phone);
});
