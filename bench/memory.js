// Memory over a long session, read after garbage collection.

import { inFreshTab, kB } from "./lab.js";
import { veteran } from "./scenes.js";

const CHECKPOINTS = [500, 2500, 5000];
const STEPS_A_ROUND = 10;

/** Runs in the page: ten steps, with a dialog and a change of tab among them. */
async function playRound() {
  await player.press("^9$", "^Blunt$", "^2 dice", "^Undo", "^Redo");
  await player.press("^Start turn", "^End turn");
  await player.press("^3$", "^Heal$", "^Costs a Recovery", "^Heal(?!ing).");
  await player.press("^Add a condition", "^Prone", "^Add Prone", "^Undo");
  const play = location.hash;
  await player.go(play.replace("play", "skills"));
  await player.press("^Roll Athletics", "^Roll Perception");
  await player.go(play);
}

/**
 * @param {import("./lab.js").Browser} browser
 * @param {string} url
 * @returns {Promise<import("./lab.js").Row[]>}
 */
export function memory(browser, url) {
  return inFreshTab(browser, async (page, devtools) => {
    await veteran(page, url);
    const [wasm, heap, nodes] = /** @type {string[][]} */ ([[], [], []]);
    let steps = 0;
    for (const checkpoint of CHECKPOINTS) {
      for (; steps < checkpoint; steps += STEPS_A_ROUND) await page.evaluate(playRound);
      // The second collection takes what the finalizers of the first let go.
      await devtools.send("HeapProfiler.collectGarbage");
      await devtools.send("HeapProfiler.collectGarbage");
      wasm.push(kB(await page.evaluate(() => player.memory?.buffer.byteLength ?? NaN)));
      heap.push(kB((await devtools.send("Runtime.getHeapUsage")).usedSize));
      nodes.push(String((await devtools.send("Memory.getDOMCounters")).nodes));
    }
    const after = `after ${CHECKPOINTS.map((n) => n.toLocaleString("en")).join("; ")} steps`;
    return [
      [`Wasm memory ${after}`, wasm.join("; "), "flat"],
      [`JS heap ${after}`, heap.join("; "), "flat"],
      [`DOM nodes ${after}`, nodes.join("; "), "flat"],
    ];
  });
}
