// Starts Firefox and WebKit, each with an empty profile, for the length of one test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "../e2e/support/programs.js";
import { Player } from "./player.js";

const START_MS = 20_000;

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
 * Call this before adding a hook that can fail, such as a site's `close`: later hooks do not run.
 * @param {import("node:test").TestContext} test
 * @param {Engine} engine
 * @returns {Promise<Player>}
 */
export async function launch(test, engine) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...args] = engine.driver(port);
  const home = await mkdtemp(join(tmpdir(), "mettle-engine-"));
  // In a process group of its own, so that the browser and the X server end with the driver.
  const server = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  const exited = once(server, "exit");
  test.after(async () => {
    if (server.exitCode === null) process.kill(-server.pid);
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, START_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), engine.capabilities());
  await driver.manage().window().setRect({ width: 360, height: 780 });
  return new Player(await driver);
}
