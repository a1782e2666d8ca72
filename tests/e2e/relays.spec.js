// What live play and its tests rely on: the list of relays, the policy, real relays and devices.

import { offlineReady } from "./support/builds.js";
import { openApp } from "./support/fixtures.js";
import { expect, test } from "./support/live-fixtures.js";
import { RelayClient, signEvent } from "./support/relay-client.js";
import { IMPLEMENTATIONS } from "./support/relays.js";
import { serve } from "./support/server.js";

const listed = (page) => page.evaluate(async () => (await fetch("relays.json")).json());

/** Opens `window.socket` and subscribes. Resolves to whether that worked. */
const dial = (page, url) =>
  page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const socket = (window.socket = new WebSocket(url));
        socket.heard = [];
        socket.onopen = () => socket.send('["REQ","all",{"kinds":[32487]}]');
        socket.onerror = () => resolve(false);
        socket.onmessage = ({ data }) => {
          const [type, , event] = JSON.parse(data);
          if (type === "EVENT") socket.heard.push(event.content);
          else resolve(true);
        };
      }),
    url,
  );
const heard = (page) => page.evaluate(() => window.socket.heard);
const isOpen = (page) => page.evaluate(() => window.socket.readyState === WebSocket.OPEN);
const saying = (content) => signEvent({ content, tags: [["d", "slot"]] });

test("the app asks for no relays by itself, and a test's list begins empty", async ({
  page,
  site,
}) => {
  await openApp(page);
  expect(site.requests).not.toContain("relays.json");
  expect(await listed(page)).toEqual([]);
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("a host's list of relays can be replaced, before a visit or after", async ({
    page,
    site,
  }) => {
    site.listRelays(["ws://127.0.0.1:1"]);
    await openApp(page);
    await offlineReady(page);
    site.listRelays(["ws://127.0.0.1:2"]);
    expect(await listed(page)).toEqual(["ws://127.0.0.1:2"]);
  });
});

test("the policy allows any encrypted socket, and a plain one only to loopback", async ({
  page,
  site,
  errors,
  addRelay,
}) => {
  errors.allow(/CSP violation|Content Security Policy/);
  const { url } = await addRelay();
  await openApp(page);
  await page.evaluate(() => {
    window.refusals = [];
    addEventListener("securitypolicyviolation", ({ blockedURI, originalPolicy }) => {
      const by = originalPolicy.includes("default-src") ? "the page" : "the test server";
      window.refusals.push(`${by} refuses ${new URL(blockedURI).protocol}`);
    });
  });
  expect(await dial(page, url)).toBe(true);
  expect(await dial(page, url.replace("127.0.0.1", "localhost"))).toBe(true);

  // Another host to a policy, but still the test's own relay if a socket did get through.
  const elsewhere = url.replace("127.0.0.1", "relay.localhost");
  expect(await dial(page, elsewhere)).toBe(false);
  expect(await dial(page, elsewhere.replace("ws:", "wss:"))).toBe(false);
  await expect
    .poll(() => page.evaluate(() => window.refusals.toSorted()))
    .toEqual([
      "the page refuses ws:",
      "the test server refuses ws:",
      "the test server refuses wss:",
    ]);
  await expect.poll(() => site.refused.length).toBe(2);
  site.refused.length = 0;
});

test("a site fails its test if a page has tried a socket beyond loopback", async ({
  browser,
  addRelay,
}) => {
  const { port } = new URL((await addRelay()).url);
  const site = await serve();
  const page = await browser.newPage();
  await openApp(page, site.url);
  await dial(page, `wss://relay.localhost:${port}`);
  await expect.poll(() => site.refused.length).toBe(1);
  await page.close();
  await expect(site.close()).rejects.toThrow(/tried to connect to wss:\/\/relay\.localhost/);
});

for (const implementation of IMPLEMENTATIONS) {
  test(`${implementation} takes a full event, limits the rate, and restarts empty`, async ({
    addRelay,
  }) => {
    const relay = await addRelay({ implementation, eventsPerMinute: 2 });
    const expiry = ["expiration", String(Math.floor(Date.now() / 1000) + 3600)];
    const full = signEvent({ content: "A".repeat(55_000), tags: [["d", "slot"], expiry] });
    const sent = [full, saying("second")];
    const client = await RelayClient.connect(relay.url);
    for (const event of sent) expect((await client.publish(event)).accepted).toBe(true);
    expect((await client.publish(saying("third"))).message).toMatch(/^rate-limited:/);
    expect(await relay.events({ ids: [full.id] })).toEqual([full]);
    await expect.poll(() => relay.recorded).toEqual(sent);

    await relay.restartEmpty();
    expect(await relay.events()).toEqual([]);
    expect((await relay.publish(full)).accepted).toBe(true);
    await expect.poll(() => relay.recorded).toEqual([...sent, full]);
  });
}

test("each device has its own storage, dice and keys", async ({ addDevice }) => {
  const devices = [await addDevice(), await addDevice({ desktop: true })];
  const found = [];
  for (const { page } of devices) {
    await openApp(page);
    found.push(
      await page.evaluate(() => {
        const random = (length) => crypto.getRandomValues(new Uint8Array(length)).join();
        const mark = localStorage.getItem("mark");
        localStorage.setItem("mark", "set");
        return { mark, width: innerWidth, die: random(4), key: random(32) };
      }),
    );
  }
  expect(found).toMatchObject([
    { mark: null, width: 360 },
    { mark: null, width: 1280 },
  ]);
  expect(found[0].die).not.toBe(found[1].die);
  expect(found[0].key).not.toBe(found[1].key);
});

for (const silently of [false, true]) {
  test(`a device that sleeps ${silently ? "silently " : ""}reaches no relay until it wakes`, async ({
    addRelay,
    addDevice,
  }) => {
    const relay = await addRelay();
    const [sleeper, other] = [await addDevice(), await addDevice()];
    for (const { page } of [sleeper, other]) {
      await openApp(page);
      expect(await dial(page, relay.url)).toBe(true);
    }
    await sleeper.page.evaluate(() => {
      window.states = [];
      document.onvisibilitychange = () => window.states.push(document.visibilityState);
    });

    await sleeper.sleep({ silently });
    await relay.publish(saying("missed"));
    await expect.poll(() => heard(other.page)).toEqual(["missed"]);
    await expect.poll(() => isOpen(sleeper.page)).toBe(silently);
    expect(await heard(sleeper.page)).toEqual([]);
    expect(await dial(sleeper.page, relay.url)).toBe(false);

    await sleeper.wake();
    expect(await sleeper.page.evaluate(() => window.states)).toEqual(["hidden", "visible"]);
    expect(await dial(sleeper.page, relay.url)).toBe(true);
    expect(await heard(sleeper.page)).toEqual(["missed"]);
  });
}

test("a device can reload while offline, and outlives its relay", async ({
  addRelay,
  addDevice,
}) => {
  const relay = await addRelay();
  const device = await addDevice();
  const { page } = device;
  await device.goOffline();
  await openApp(page);
  expect(await listed(page)).toEqual([relay.url]);
  expect(await dial(page, relay.url)).toBe(false);
  await device.goOnline();
  expect(await dial(page, relay.url)).toBe(true);

  await relay.stop();
  await expect.poll(() => isOpen(page)).toBe(false);
  expect(await dial(page, relay.url)).toBe(false);
  await relay.restartEmpty();
  expect(await dial(page, relay.url)).toBe(true);
});
