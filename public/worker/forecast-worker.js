// Plays the forecast's fights, away from the thread that answers taps.
// Each message is a batch. The answer is its tally, or null if it could not be played.

import startWasm, { play } from "./forecast.js";

const worker = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const started = startWasm();

worker.addEventListener("message", async ({ data }) => {
  try {
    await started;
    worker.postMessage(play(data));
  } catch (error) {
    console.error(error);
    worker.postMessage(null);
  }
});
