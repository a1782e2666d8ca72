// The page shown when the app cannot go on. It uses no wasm, so it can still hand over the data.

import { rescueBackup } from "./rescue.js";
import { reloadIntoNewestBuild } from "./updates.js";

/** Shows the crash page on a Rust panic, and on a trap that bypasses the panic hook. */
export function watchForCrashes() {
  /** @param {string} cause */
  const stop = (cause) =>
    showCrash("Mettle has stopped", "An error in the app stopped it. Reload to carry on.", cause);
  /** @param {unknown} error */
  const stopOnTrap = (error) => {
    if (error instanceof WebAssembly.RuntimeError) stop(String(error));
  };
  addEventListener("mettle-panic", (event) => stop(/** @type {CustomEvent} */ (event).detail));
  addEventListener("error", (event) => stopOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => stopOnTrap(event.reason));
}

/**
 * Replaces the page. One error sets off others, so only the first is shown.
 * @param {string} title
 * @param {string} advice
 * @param {string} cause such as a panic's message and location, for a bug report
 */
export function showCrash(title, advice, cause) {
  if (document.getElementById("crash")) return;

  const heading = element("h1", title);
  heading.tabIndex = -1;
  const status = element("p", "Whatever was saved is still in this browser.");
  status.setAttribute("role", "status");
  const download = button("Download my data", async () => {
    try {
      const { text, hasDatabase } = await rescueBackup();
      await saveFile("mettle-backup.json", text);
      if (!hasDatabase) {
        status.textContent =
          "This browser's database is not answering, so the file lacks anything that only it holds.";
      }
    } catch {
      status.textContent = "This browser blocks storage, so there is nothing saved to download.";
    }
  });

  const report = element("pre", cause);
  report.translate = false;

  const page = document.createElement("main");
  page.id = "crash";
  page.append(
    heading,
    element("p", advice),
    status,
    download,
    button("Reload", reloadIntoNewestBuild),
    element("h2", "What went wrong"),
    report,
  );
  document.body.replaceChildren(page);
  heading.focus();
}

/**
 * @param {string} name
 * @param {string} json
 */
async function saveFile(name, json) {
  const file = new File([json], name, { type: "application/json" });
  // In an app on an iPhone's home screen, a download can do nothing at all.
  if (
    "standalone" in navigator &&
    navigator.standalone &&
    navigator.canShare?.({ files: [file] })
  ) {
    // A cancelled share leaves the button there for another try.
    return navigator.share({ files: [file] }).catch(() => {});
  }
  const link = document.createElement("a");
  // Never revoked: Safari reads it only after the player confirms, and a reload frees it.
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @returns {HTMLElement}
 */
function button(label, onClick) {
  const node = element("button", label);
  node.className = "button";
  node.addEventListener("click", onClick);
  return node;
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
function element(tag, text) {
  const node = document.createElement(tag);
  node.textContent = text;
  return node;
}
