// ./x serve and its relay. It is given a page with no app in it, so that nothing is compiled.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { RelayClient, signEvent } from "../e2e/support/relay-client.js";
import { freePort } from "../e2e/support/relays.js";

const TOOLS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "mettle");

function newFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "mettle-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Resolves to the first answer that is not null. */
async function until(what, ask) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await pause(100)) {
    const answer = await ask();
    if (answer !== null) return answer;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

async function runServe(t, env) {
  const folder = newFolder(t);
  const page = join(folder, "index.html");
  copyFileSync("public/relays.json", join(folder, "relays.json"));
  writeFileSync(
    page,
    '<html><body><link data-trunk rel="copy-file" href="relays.json" /></body></html>',
  );
  const port = await freePort();
  const server = spawn("./x", ["serve", "--port", port, page], {
    env: { ...process.env, TRUNK_BUILD_DIST: join(folder, "served"), ...env },
  });
  t.after(() => server.kill("SIGKILL"));
  let output = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (it) => (output += it));
  const relays = await until("the server", () => {
    assert.equal(server.exitCode, null, output);
    const list = fetch(`http://127.0.0.1:${port}/relays.json`);
    return list.then((response) => response.json()).catch(() => null);
  });
  return { server, relays, output };
}

test("the page is pointed at a relay on loopback, which ends with the server", async (t) => {
  const port = await freePort();
  const { server, relays } = await runServe(t, { METTLE_RELAY_PORT: port });
  assert.deepEqual(relays, [`ws://127.0.0.1:${port}`]);
  const client = await RelayClient.connect(relays[0]);
  // More than the relay takes in a minute by default.
  for (let slot = 0; slot < 100; slot++) {
    const answer = await client.publish(signEvent({ tags: [["d", String(slot)]] }));
    assert.deepEqual(answer, { accepted: true, message: "" });
  }

  server.kill("SIGKILL");
  await until("the relay to end", () => client.publish(signEvent({})).then(() => null, String));
  await assert.rejects(RelayClient.connect(relays[0]), { code: "ECONNREFUSED" });
});

test("a relay whose port is taken moves to another", async (t) => {
  const taken = createServer();
  await once(taken.listen(0, "127.0.0.1"), "listening");
  t.after(() => taken.close());
  const { port } = taken.address();
  const { relays } = await runServe(t, { METTLE_RELAY_PORT: port });
  assert.match(relays.join(), /^ws:\/\/127\.0\.0\.1:\d+$/);
  assert.notEqual(new URL(relays[0]).port, String(port));
  (await RelayClient.connect(relays[0])).close();
});

test("if the relay cannot be installed it says why, and serves the page with none", async (t) => {
  const cache = newFolder(t);
  mkdirSync(join(cache, "mettle"));
  for (const name of readdirSync(TOOLS).filter((name) => !name.startsWith("nostr-sdk")))
    symlinkSync(join(TOOLS, name), join(cache, "mettle", name));
  const noPackages = { XDG_CACHE_HOME: cache, PIP_NO_INDEX: "1", PIP_FIND_LINKS: cache };
  const { relays, output } = await runServe(t, noPackages);
  assert.deepEqual(relays, []);
  assert.match(output, /pip could not install nostr-sdk[^]*There is no relay/);
});
