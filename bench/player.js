// A player inside the page. It sets scenes far faster than real taps could, and keeps the times.

/** Runs in the page, before the app does. */
export function installPlayer() {
  const channel = new MessageChannel();
  /** @type {((value?: unknown) => void)[]} */
  const waiting = [];
  channel.port1.onmessage = () => waiting.shift()?.();
  const nextTask = () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      channel.port2.postMessage(null);
    });
  // A task that a frame's callback queues runs after that frame's layout and paint.
  const nextPaint = () => new Promise(requestAnimationFrame).then(nextTask);
  // The app redraws in a short chain of microtasks. Waiting for a task would let a frame in too.
  const redrawn = async () => {
    for (let link = 0; link < 50; link++) await Promise.resolve();
  };
  const front = () => document.querySelector("dialog[open]") ?? document;

  /** @type {(selector: string) => Promise<number>} when its first match had been painted */
  const painted = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(nextPaint().then(() => performance.now()));
      });
      observer.observe(document, { childList: true, subtree: true });
    });

  globalThis.player = {
    find(pattern) {
      const wanted = new RegExp(pattern);
      const found = [...front().querySelectorAll("button")].find((button) =>
        wanted.test(button.ariaLabel ?? button.textContent),
      );
      if (!found) throw new Error(`No button matches ${wanted}`);
      return found;
    },
    async press(...patterns) {
      for (const pattern of patterns) {
        player.find(pattern).click();
        await redrawn();
      }
    },
    async type(name, text) {
      const field = front().querySelector(`input[aria-label="${name}"]`);
      if (!(field instanceof HTMLInputElement)) throw new Error(`No field is named ${name}`);
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await redrawn();
    },
    async go(hash) {
      location.replace(hash);
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      await redrawn();
    },
    watch(selector, pattern, limit) {
      const wanted = new RegExp(pattern);
      const isShown = () =>
        [...document.querySelectorAll(selector)].some(({ textContent }) =>
          wanted.test(textContent),
        );
      if (isShown()) throw new Error(`${selector} shows ${wanted} already`);
      player.shownAt = new Promise((resolve, reject) => {
        const observer = new MutationObserver(() => {
          if (!isShown()) return;
          observer.disconnect();
          resolve(nextPaint().then(Date.now));
        });
        observer.observe(document, { characterData: true, childList: true, subtree: true });
        setTimeout(() => reject(new Error(`${selector} did not show ${wanted}`)), limit);
      });
    },
    changed(element) {
      return new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(element, { attributes: true, childList: true, subtree: true });
      });
    },
    key: () => `mettle:doc:${location.hash.split("/")[2]}`,
    readable: painted("button"),
    usable: painted("button:not(#splash *)"),
  };

  let tapped = 0;
  /** @param {Event} event */
  const time = ({ isTrusted, timeStamp }) => {
    if (!isTrusted) return;
    tapped = timeStamp;
    player.tappedAt = Date.now() - (performance.now() - timeStamp);
    player.painted = nextPaint().then(() => performance.now() - timeStamp);
  };
  addEventListener("click", time, { capture: true });
  // From the key going down, and not from the input event that follows it.
  addEventListener("keydown", time, { capture: true });

  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...request) {
    const transaction = begin.apply(this, request);
    if (transaction.mode === "readwrite") {
      player.committed = new Promise((resolve) => {
        transaction.addEventListener("complete", () => resolve(performance.now() - tapped));
      });
    }
    return transaction;
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    player.memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
    return result;
  };
}
