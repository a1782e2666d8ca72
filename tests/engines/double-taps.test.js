import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../e2e/support/server.js";
import { ENGINES, launch } from "./engines.js";

for (const engine of ENGINES) {
  test(`${engine.name} takes a double click as one step`, async (t) => {
    const player = await launch(t, engine);
    const site = await serve();
    t.after(() => site.close());
    await player.open(site.url);
    for (const name of [/^Try Ysolde/, /^Start turn/, /^Add a condition/, "Prone", /^Add Prone/]) {
      await player.tapTwice(name);
    }
    await player.tapTwice("1");
    await player.tapTwice(/^Full/);
    await player.sees("Took 11");

    const logs = await player.driver.executeScript(() =>
      Object.values(localStorage).map((text) => JSON.parse(text).history.log.map((l) => l.text)),
    );
    assert.deepEqual(logs, [["Turn starts", "Gained Prone", "Took 11 damage. HP 14 → 3"]]);
  });
}
