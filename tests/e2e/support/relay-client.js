// A Nostr client in Node, with which a test reads what a relay holds and sends what no app would.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { schnorr } from "@noble/curves/secp256k1.js";
import { WebSocket } from "ws";

/** The kind of every event that Mettle sends. */
export const KIND = 32487;
const ANSWER_MS = 10_000;

/**
 * @typedef {object} Event
 * @property {string} id
 * @property {string} pubkey
 * @property {number} created_at
 * @property {number} kind
 * @property {string[][]} tags
 * @property {string} content
 * @property {string} sig
 */

/** @typedef {Record<string, unknown>} Filter */
/** @typedef {{ accepted: boolean, message: string }} Answer */

/** @param {Uint8Array} bytes */
const hex = (bytes) => Buffer.from(bytes).toString("hex");

export const freshKey = () => schnorr.utils.randomSecretKey();

/**
 * @param {Partial<Event>} fields any `id`, `pubkey` or `sig` among them is replaced
 * @param {Uint8Array} [key] a stranger's, unless one is given
 * @returns {Event}
 */
export function signEvent(fields, key = freshKey()) {
  const { kind = KIND, tags = [], content = "" } = fields;
  const { created_at = Math.floor(Date.now() / 1000) } = fields;
  const pubkey = hex(schnorr.getPublicKey(key));
  const signed = JSON.stringify([0, pubkey, created_at, kind, tags, content]);
  const id = createHash("sha256").update(signed).digest();
  return { id: hex(id), pubkey, created_at, kind, tags, content, sig: hex(schnorr.sign(id, key)) };
}

/** One socket, for one request at a time. */
export class RelayClient {
  #socket;

  /** @param {WebSocket} socket */
  constructor(socket) {
    this.#socket = socket;
    // A relay that is stopped resets its sockets. A request learns of that when they close.
    socket.on("error", () => {});
  }

  /** @param {string} url */
  static async connect(url) {
    const socket = new WebSocket(url);
    await once(socket, "open");
    return new RelayClient(socket);
  }

  /**
   * @param {Event} event
   * @returns {Promise<Answer>}
   */
  async publish(event) {
    const [type, ...rest] = await this.#ask(["EVENT", event], ["OK", "NOTICE"]);
    if (type === "NOTICE") return { accepted: false, message: rest[0] };
    return { accepted: rest[1], message: rest[2] };
  }

  /**
   * Hands over each matching event that is stored, and then each that arrives.
   * @param {Filter} filter
   * @param {(event: Event) => void} take
   * @returns {Promise<void>} settles after the stored ones
   */
  async subscribe(filter, take) {
    const name = crypto.randomUUID();
    this.#socket.on("message", (text) => {
      const [type, subscription, event] = JSON.parse(String(text));
      if (type === "EVENT" && subscription === name) take(event);
    });
    const answer = await this.#ask(["REQ", name, filter], ["EOSE", "CLOSED", "NOTICE"]);
    if (answer[0] !== "EOSE") throw new Error(`The relay refused a filter: ${answer.at(-1)}`);
  }

  close() {
    this.#socket.terminate();
  }

  /**
   * @param {unknown[]} request
   * @param {string[]} types those of the messages that answer it
   * @returns {Promise<any[]>}
   */
  #ask(request, types) {
    const socket = this.#socket;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => fail("did not answer"), ANSWER_MS);
      const closed = () => fail("closed the socket");
      /** @param {unknown} text */
      function heard(text) {
        const message = JSON.parse(String(text));
        if (!types.includes(message[0])) return;
        stopListening();
        resolve(message);
      }
      /** @param {string} what */
      function fail(what) {
        stopListening();
        reject(new Error(`The relay ${what}`));
      }
      function stopListening() {
        clearTimeout(timer);
        socket.off("message", heard).off("close", closed);
      }
      socket.on("message", heard).on("close", closed);
      socket.send(JSON.stringify(request), (error) => error && closed());
    });
  }
}
