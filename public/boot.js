// Starts the app, with the crash page behind it and the offline copy after it.

import { showCrash, watchForCrashes } from "./crash.js";
import startWasm from "./mettle.js";
import { handOver, showProgress } from "./splash.js";
import { keepOfflineCopy, offerUpdates } from "./updates.js";

/** @returns {Promise<boolean>} whether the app is running */
async function start() {
  const { href, dataset } = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
  try {
    // Only with these options does every engine reuse the preload, and not download it again.
    const response = await fetch(href, { mode: "no-cors", credentials: "include" });
    // The offline copy comes at once. A download that fails is reported by the start itself.
    if (dataset.bytes && !navigator.serviceWorker?.controller) {
      showProgress(response.clone(), Number(dataset.bytes)).catch(() => {});
    }
    await startWasm({ module_or_path: response });
    handOver();
    return true;
  } catch (error) {
    console.error(error);
    showCrash(
      "Mettle could not start",
      "Check your connection and reload. If this keeps happening, the browser may be too old, " +
        "or have WebAssembly turned off.",
      String(error),
    );
    return false;
  }
}

watchForCrashes();
start().then(async (running) => {
  // After the start, so as not to compete with the first download. After a failed start too,
  // because a newer build may be the cure.
  const registration = await keepOfflineCopy();
  if (running && registration) offerUpdates(registration);
});
