// What the page shows until the app has started, and the handing over from one to the other.

/** The milliseconds for which the app's own controls take no second tap. */
const DOUBLE_TAP = 350;

/**
 * Fills the progress bar as the wasm arrives.
 * @param {Response} response a copy that nothing else reads
 * @param {number} bytes the size of the wasm once it is unpacked
 */
export async function showProgress(response, bytes) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("download"));
  const reader = response.body?.getReader();
  let arrived = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    arrived += part.value.length;
    bar.value = arrived / bytes;
  }
}

/** Takes the splash away. The app's own screen gets its scroll, its focus and any tap. */
export function handOver() {
  const splash = document.getElementById("splash");
  const [welcome, live] = [splash?.querySelector("main"), document.querySelector("body > main")];
  const wasShown = document.documentElement.dataset.arrival !== "waiting";
  const tapped = splash?.querySelector("[data-tapped]");
  // The app has started on another screen if the tap was on a link that is still followed.
  const isSameScreen = wasShown && welcome && live?.className === welcome.className;
  if (!isSameScreen) return splash?.remove();

  /** @param {Element | null | undefined} control */
  const twinOf = (control) =>
    [...live.querySelectorAll("a, button")]
      .filter((other) => other instanceof HTMLElement)
      .find((other) => other.textContent === control?.textContent);
  const [focused, scrolled] = [
    document.activeElement,
    welcome.querySelector(".scroller")?.scrollTop,
  ];
  splash?.remove();
  if (scrolled) live.querySelector(".scroller")?.scrollTo(0, scrolled);
  twinOf(focused)?.focus({ preventScroll: true });
  if (tapped instanceof HTMLButtonElement) twinOf(tapped)?.click();
  // Someone who has gone on tapping must not hit whatever takes that control's place.
  if (tapped) {
    document.body.style.pointerEvents = "none";
    setTimeout(() => document.body.style.removeProperty("pointer-events"), DOUBLE_TAP);
  }
}
