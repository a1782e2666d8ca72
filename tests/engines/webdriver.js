// The part of the W3C WebDriver protocol that the journeys use.

import { setTimeout as sleep } from "node:timers/promises";

/** The protocol's fixed key for an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 20_000;
const COMMAND_TIMEOUT_MS = 90_000;

/**
 * Sends one command.
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function send(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/**
 * Retries until `attempt` gives something truthy. An error counts as "not yet".
 * @template T
 * @param {string} what names the wait if it times out
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Timed out waiting for ${what}`, { cause });
}

/** One browser window. Controls are found by accessible name, as the browser computes it. */
export class Session {
  #url;

  /** @param {string} url the session's address on its driver */
  constructor(url) {
    this.#url = url;
  }

  /** @param {string} url */
  goto(url) {
    return this.#post("url", { url });
  }

  reload() {
    return this.#post("refresh");
  }

  /**
   * Runs a function in the page, and gives back its result.
   * @param {Function} script
   * @param {...unknown} args
   */
  evaluate(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @param {string} text waited for in the page's visible text */
  sees(text) {
    return until(`the text "${text}"`, () =>
      this.evaluate((wanted) => document.body.innerText.includes(wanted), text),
    );
  }

  /** @param {string | RegExp} name */
  async click(name) {
    await until(`a click on "${name}"`, async () => {
      await this.#post(`element/${await this.#control(name)}/click`);
      return true;
    });
  }

  /**
   * Clicks a control's place twice, with no pause between.
   * @param {string | RegExp} name
   */
  async clickTwice(name) {
    const origin = { [ELEMENT]: await until(`the control "${name}"`, () => this.#control(name)) };
    const free = (control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    };
    await until(`"${name}" to take a click`, () => this.evaluate(free, origin));
    const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, ...click, ...click];
    await this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /**
   * Replaces the text of a field. Inside a `<label>`, WebKit adds the value to the name.
   * @param {string | RegExp} name
   * @param {string} text
   */
  async fill(name, text) {
    const id = await until(`the field "${name}"`, () => this.#control(name));
    // Selected and typed over, because the protocol's "clear" sends no input event.
    await this.evaluate((field) => (field.focus(), field.select()), { [ELEMENT]: id });
    await this.#post(`element/${id}/value`, { text });
  }

  /**
   * Gives a file to the page's file input.
   * @param {string} path
   */
  async upload(path) {
    const [id] = await this.#find("input[type=file]");
    if (!id) throw new Error("The page has no file input");
    await this.#post(`element/${id}/value`, { text: path });
  }

  /** @returns {Promise<Buffer>} a PNG */
  async screenshot() {
    return Buffer.from(await send("GET", `${this.#url}/screenshot`), "base64");
  }

  /** @param {string | RegExp} name */
  async #control(name) {
    // Behind a modal dialog nothing can be used.
    const [dialog] = await this.#find("dialog:modal");
    const controls = `${dialog ? "dialog:modal " : ""}:is(a, button, input, select, summary, textarea)`;
    const labels = [];
    for (const id of await this.#find(controls)) {
      const label = await this.#label(id);
      if (typeof name === "string" ? label === name : name.test(label)) return id;
      labels.push(label);
    }
    throw new Error(`The controls are: ${labels.join(" | ")}`);
  }

  /** @param {string} id */
  async #label(id) {
    // For a hidden control WebKit answers with an error, where Firefox gives an empty name.
    const label = await send("GET", `${this.#url}/element/${id}/computedlabel`).catch(() => "");
    return label.trim();
  }

  /** @param {string} selector */
  async #find(selector) {
    const found = await this.#post("elements", { using: "css selector", value: selector });
    return found.map((element) => element[ELEMENT]);
  }

  #post(command, body = {}) {
    return send("POST", `${this.#url}/${command}`, body);
  }
}
