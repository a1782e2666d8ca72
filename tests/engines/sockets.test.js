import assert from "node:assert/strict";
import { test } from "node:test";
import { startRelay } from "../e2e/support/relays.js";
import { serve } from "../e2e/support/server.js";
import { ENGINES, launch } from "./engines.js";

/** Runs in the page. */
function dial(url, done) {
  try {
    Object.assign(new WebSocket(url), { onopen: () => done(true), onerror: () => done(false) });
  } catch {
    // Some engines refuse at once.
    done(false);
  }
}

for (const engine of ENGINES) {
  test(`${engine.name} reaches a relay on loopback, and no other in a test`, async (t) => {
    const player = await launch(t, engine);
    const relay = await startRelay();
    t.after(() => relay.stop());
    const site = await serve();
    t.after(() => site.close());
    await player.open(site.url);
    assert.equal(await player.driver.executeAsyncScript(dial, relay.url), true);

    // Another host to a policy, but still the test's own relay if a socket did get through.
    const elsewhere = relay.url.replace("ws://127.0.0.1", "wss://relay.localhost");
    assert.equal(await player.driver.executeAsyncScript(dial, elsewhere), false);
    await player.until("the report", async () => site.refused.length > 0);
    assert.match(site.refused.splice(0).join(), /relay\.localhost/);
  });
}
