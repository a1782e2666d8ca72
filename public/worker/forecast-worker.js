// Plays the forecast's fights, away from the thread that answers taps.
// Each message is a batch. The answer is its tally, or null if it could not be played.

import startWasm, { play } from "./forecast.js";

const started = startWasm();

self.addEventListener("message", async ({ data }) => {
  try {
    await started;
    self.postMessage(play(data));
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
});
