// Written into the page itself, because it must run when no other file can be found, and in
// browsers that are too old to read the rest.

addEventListener(
  "error",
  function (event) {
    const isMissing = event.target instanceof HTMLScriptElement;
    if (!isMissing && !(event.error instanceof SyntaxError)) return;

    // At /mettle, the files beside the page are looked for outside its folder. A host that sends
    // /mettle/ straight back here leaves this page as the referrer, which ends the attempt.
    const address = location.origin + location.pathname;
    const lacksSlash = !/(\/|\.html)$/.test(address);
    if (isMissing && lacksSlash && document.referrer !== address + location.search) {
      location.replace(address + "/" + location.search + location.hash);
      return;
    }
    const why = isMissing
      ? "Mettle could not load its files. Check your connection and reload. The address should end in a slash."
      : "This browser is too old for Mettle, which needs Safari 16.4, Firefox 115, Chrome 111 or later.";
    const say = function () {
      document.documentElement.dataset.arrival = "failed";
      const status = document.getElementById("status");
      if (status) status.textContent = why;
    };
    say();
    // The error can come before the page has been read as far as that paragraph.
    addEventListener("DOMContentLoaded", say);
  },
  true,
);
