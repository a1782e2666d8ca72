import { findProgram } from "./programs.js";

/**
 * Launch options for the system's Chromium, with its own traffic switched off.
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function chromiumOptions() {
  return {
    executablePath:
      process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome"),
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
