// Real Nostr relays on loopback, of two implementations. Neither keeps anything once it stops.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { KIND, RelayClient } from "./relay-client.js";

/** @typedef {import("./relay-client.js").Event} Event */
/** @typedef {import("./relay-client.js").Filter} Filter */
/** @typedef {"rust-nostr" | "nostr-relay"} Implementation */
/** @typedef {{ implementation?: Implementation, eventsPerMinute?: number }} RelayOptions */
/** @typedef {{ port: number, folder: string, eventsPerMinute?: number }} Settings */

const LAUNCHER = join(import.meta.dirname, "../../../tools/relay.py");
const START_MS = 45_000;

/** @type {Record<Implementation, (settings: Settings) => Promise<string[]>>} */
const COMMANDS = {
  "rust-nostr": async ({ port, eventsPerMinute }) => [
    interpreter("NOSTR_SDK_PYTHON"),
    LAUNCHER,
    `--port=${port}`,
    `--parent=${process.pid}`,
    ...(eventsPerMinute ? [`--events-per-minute=${eventsPerMinute}`] : []),
  ],

  "nostr-relay": async ({ port, folder, eventsPerMinute }) => {
    const config = {
      max_event_size: 65_536,
      storage: {
        "sqlalchemy.url": `sqlite+aiosqlite:///${join(folder, "events.sqlite3")}`,
        validators: ["is_not_too_large", "is_signed"].map((it) => `nostr_relay.validators.${it}`),
      },
      gunicorn: { bind: `127.0.0.1:${port}` },
      ...(eventsPerMinute && { rate_limits: { ip: { EVENT: `${eventsPerMinute}/minute` } } }),
    };
    // It reads YAML, of which JSON is a part.
    const file = join(folder, "config.yaml");
    await writeFile(file, JSON.stringify(config));
    const python = interpreter("NOSTR_RELAY_PYTHON");
    // Under uvicorn it is one process, so that killing it leaves no worker behind.
    return [python, join(python, "../nostr-relay"), "--config", file, "serve", "--use-uvicorn"];
  },
};

export const IMPLEMENTATIONS = /** @type {Implementation[]} */ (Object.keys(COMMANDS));

/** @param {string} variable */
function interpreter(variable) {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set. ./x installs the relays, and sets it.`);
  return path;
}

/**
 * Starts a relay on a free port. Its caller must `stop` it.
 * @param {RelayOptions} [options] by default rust-nostr's, with a rate that play never reaches
 */
export async function startRelay(options = {}) {
  const relay = new Relay(await freePort(), options);
  await relay.restartEmpty();
  return relay;
}

export class Relay {
  /** @type {Event[]} Each of Mettle's events that it has taken, across restarts, in order. */
  recorded = [];
  #port;
  #options;
  #stop = async () => {};

  /**
   * @param {number} port
   * @param {RelayOptions} options
   */
  constructor(port, options) {
    this.url = `ws://127.0.0.1:${port}`;
    this.#port = port;
    this.#options = options;
  }

  /** Kills it, as a crash would. It may already be stopped. */
  stop() {
    return this.#stop();
  }

  /** Stops it if it is running, and starts it at the same address with nothing stored. */
  async restartEmpty() {
    await this.stop();
    const { implementation = "rust-nostr", eventsPerMinute } = this.#options;
    const folder = await mkdtemp(join(tmpdir(), "mettle-relay-"));
    const settings = { port: this.#port, folder, eventsPerMinute };
    const [program, ...args] = await COMMANDS[implementation](settings);
    const child = spawn(program, args, { cwd: folder });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (it) => (output += it));
    child.on("error", (error) => (output += error));
    const closed = new Promise((resolve) => child.on("close", resolve));
    const kill = () => child.kill("SIGKILL");
    process.on("exit", kill);
    this.#stop = async () => {
      process.off("exit", kill);
      kill();
      await closed;
      await rm(folder, { recursive: true, force: true });
    };

    const recorder = await connectOnceUp(this.url, child);
    if (!recorder) {
      await this.stop();
      throw new Error(`${implementation} did not start:\n${output}`);
    }
    await recorder.subscribe({ kinds: [KIND] }, (event) => this.recorded.push(event));
  }

  /**
   * @param {Filter} [filter] by default, all of Mettle's kind
   * @returns {Promise<Event[]>} those that it holds now
   */
  async events(filter = { kinds: [KIND] }) {
    /** @type {Event[]} */
    const stored = [];
    await this.#onNewSocket((client) => client.subscribe(filter, (event) => stored.push(event)));
    return stored;
  }

  /** @param {Event} event */
  publish(event) {
    return this.#onNewSocket((client) => client.publish(event));
  }

  /**
   * @template T
   * @param {(client: RelayClient) => Promise<T>} use
   */
  async #onNewSocket(use) {
    const client = await RelayClient.connect(this.url);
    return use(client).finally(() => client.close());
  }
}

/**
 * @param {string} url
 * @param {import("node:child_process").ChildProcess} child the process that is to listen there
 * @returns {Promise<RelayClient | null>} null if it ends, or takes too long
 */
async function connectOnceUp(url, child) {
  const deadline = Date.now() + START_MS;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    const client = await RelayClient.connect(url).catch(() => null);
    if (client) return client;
    await pause(20);
  }
  return null;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
