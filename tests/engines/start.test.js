import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../e2e/support/server.js";
import { ENGINES, launch } from "./engines.js";

for (const engine of ENGINES) {
  test(`${engine.name} starts the app, and again with no network`, async (t) => {
    const player = await launch(t, engine);
    const site = await serve();
    t.after(() => site.close());

    await player.open(site.url);
    await player.until("the offline copy", () =>
      player.driver.executeScript(() => navigator.serviceWorker.controller?.state === "activated"),
    );
    const beforeWorker = site.requests.slice(0, site.requests.indexOf("sw.js"));
    assert.equal(beforeWorker.filter((file) => file.endsWith(".wasm")).length, 1);

    site.drop(/./);
    // An address that the HTTP cache has never seen.
    await player.open(`${site.url}?offline`);
  });
}
