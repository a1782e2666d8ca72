// Starts the app, with the crash page behind it and the offline copy after it.

import { showCrash, watchForCrashes } from "./crash.js";
import startWasm from "./mettle.js";
import { keepOfflineCopy, offerUpdates } from "./updates.js";

/** @returns {Promise<boolean>} whether the app is running */
async function start() {
  const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
  try {
    // Only with these options does every engine reuse the preload, and not download it again.
    await startWasm({ module_or_path: fetch(href, { mode: "no-cors", credentials: "include" }) });
    return true;
  } catch (error) {
    console.error(error);
    showCrash(
      "Mettle could not start",
      "Check your connection and reload. If this keeps happening, the browser may be too old, " +
        "or have WebAssembly turned off.",
    );
    return false;
  }
}

/** Gives the page the theme that the player picked, before the app can. */
function applyTheme() {
  try {
    const theme = ["Automatic", "Light", "Dark"][Number(localStorage.getItem("mettle:theme"))];
    document.documentElement.dataset.theme = theme;
  } catch {
    // Storage is blocked, so nothing was picked.
  }
}

applyTheme();
watchForCrashes();
start().then(async (running) => {
  // After the start, so as not to compete with the first download. After a failed start too,
  // because a newer build may be the cure.
  const registration = await keepOfflineCopy();
  if (running && registration) offerUpdates(registration);
});
