// Written into the page itself, because it must act before anything is painted. It gives the page
// the player's theme, shows the welcome screen on a first visit, and notes a tap on that screen.

(function () {
  const root = document.documentElement;
  let isReturning = false;
  try {
    const theme = ["Automatic", "Light", "Dark"][Number(localStorage.getItem("mettle:theme"))];
    root.dataset.theme = theme;
    isReturning = Object.keys(localStorage).some((key) => key.startsWith("mettle:doc:"));
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  const isAtHome = () => ["", "#/"].includes(location.hash);
  const isBuiltWithWelcome = document.querySelector('meta[name="mettle-build"]') !== null;
  const isWelcomed = isBuiltWithWelcome && !isReturning && isAtHome();
  root.dataset.arrival = isWelcomed ? "reading" : "waiting";

  /**
   * Marks the one control that the app is to act on, for `splash.js` to find.
   * @param {Element | null} control
   */
  function markTapped(control) {
    if (root.dataset.arrival === "failed") return;
    document.querySelector("[data-tapped]")?.removeAttribute("data-tapped");
    control?.setAttribute("data-tapped", "");
    root.dataset.arrival = control ? "tapped" : "reading";
  }

  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("#welcome :is(a, button)");
    if (!control) return;
    markTapped(control);
    // A button takes the place of any link that was tapped before it.
    if (control instanceof HTMLButtonElement && !isAtHome()) history.replaceState(null, "", "#/");
  });
  // A link is followed at once, and the app opens at its address. Back takes that tap away.
  addEventListener("hashchange", () => {
    const welcome = isWelcomed && document.getElementById("welcome");
    if (!welcome) return;
    const links = [...welcome.querySelectorAll("a")];
    markTapped(links.find((link) => link.hash === location.hash) ?? null);
  });
})();
