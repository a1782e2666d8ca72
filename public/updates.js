// The page's side of the service worker. It talks to the app through two events on `window`:
// it sends `mettle-update-ready`, and the app answers `mettle-update-accepted`.

/** @type {ServiceWorkerRegistration | undefined} */
let registered;

/**
 * Registers the service worker, where there can be one.
 * @returns {Promise<ServiceWorkerRegistration | undefined>}
 */
export async function keepOfflineCopy() {
  // Only a release names its build. In development a cache would hide every edit.
  const isRelease = document.querySelector('meta[name="mettle-build"]') !== null;
  if (!isRelease || !("serviceWorker" in navigator)) return undefined;
  try {
    registered = await navigator.serviceWorker.register("sw.js");
  } catch (error) {
    // Browsers refuse when storage is blocked. The app still runs, from the network.
    console.warn("Mettle will not work offline:", error);
  }
  return registered;
}

/**
 * Tells the app whenever a newer build is fully downloaded, and switches when it accepts.
 * @param {ServiceWorkerRegistration} registration
 */
export function offerUpdates(registration) {
  const offerIfWaiting = () => {
    // The very first worker also waits for a moment, but has no active one to replace.
    if (registration.waiting && registration.active)
      dispatchEvent(new Event("mettle-update-ready"));
  };
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);

  addEventListener("mettle-update-accepted", reloadIntoNewestBuild);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  // Browsers look for a new build when a page loads, but an installed app stays open for weeks.
  document.addEventListener("visibilitychange", () => {
    // Failing to look is normal with no signal, and the next return to the app tries again.
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Reloads this tab alone. A plain reload would leave a waiting build waiting. */
export function reloadIntoNewestBuild() {
  const waiting = registered?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("activate");
}
