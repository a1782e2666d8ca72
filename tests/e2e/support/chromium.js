import { findProgram } from "./programs.js";

const WHOLE_BROWSER = ["chromium", "chromium-browser", "google-chrome"];

/**
 * Launch options for the system's Chromium, with its own traffic switched off.
 * @param {string[]} [programs] what it may be called, best first
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function chromiumOptions(programs = WHOLE_BROWSER) {
  return {
    executablePath: process.env.CHROMIUM || findProgram(...programs),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
    ],
  };
}

/** The same for the quickest Chromium that there is. */
export const quickChromiumOptions = () =>
  chromiumOptions(["chromium-headless-shell", ...WHOLE_BROWSER]);
