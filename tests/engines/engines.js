// Starts Firefox and WebKit, each with an empty profile, for the length of one test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../e2e/support/programs.js";
import { send, Session, until } from "./webdriver.js";

/** Keeps Firefox from contacting anything but the page under test. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/**
 * @typedef {object} Engine
 * @property {string} name
 * @property {(port: number) => string[]} driver the command that starts its WebDriver server
 * @property {() => object} capabilities
 */

/** @type {Engine[]} */
export const ENGINES = [
  {
    name: "Firefox",
    driver: (port) => [findProgram("geckodriver"), `--port=${port}`, "--websocket-port=0"],
    capabilities: () => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
        // A release build ignores the settings server above without this.
        env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      },
    }),
  },
  {
    name: "WebKit",
    driver: (port) => [
      findProgram("xvfb-run"),
      "--auto-servernum",
      findProgram("WebKitWebDriver"),
      `--port=${port}`,
    ],
    capabilities: () => ({}),
  },
];

/**
 * Opens a window as near to a phone's size as the engine allows. It closes when the test ends.
 * @param {import("node:test").TestContext} test
 * @param {Engine} engine
 * @returns {Promise<Session>}
 */
export async function launch(test, engine) {
  const port = await freePort();
  const [program, ...args] = engine.driver(port);
  const home = await mkdtemp(join(tmpdir(), "mettle-engine-"));
  // In a process group of its own, so that the browser and the X server end with the driver.
  const driver = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  const exited = once(driver, "exit");
  test.after(async () => {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });

  const url = `http://127.0.0.1:${port}`;
  await until(`${engine.name}'s driver`, () => send("GET", `${url}/status`));
  const { sessionId } = await send("POST", `${url}/session`, {
    capabilities: { alwaysMatch: engine.capabilities() },
  });
  await send("POST", `${url}/session/${sessionId}/window/rect`, { width: 360, height: 780 });
  return new Session(`${url}/session/${sessionId}`);
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * Waits until the app has started.
 * @param {Session} browser
 */
export function appStarted(browser) {
  return until("the app to start", () =>
    browser.evaluate(
      () => document.title.includes("Mettle") && !document.querySelector("#splash, #crash"),
    ),
  );
}
