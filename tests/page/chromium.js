// Headless Chromium. CHROMIUM may name the browser.

import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

// The headless shell runs the tests a third more quickly.
const NAMES = ["chromium-headless-shell", "chromium", "google-chrome"];

export function launchChromium() {
  const found = execSync(`${NAMES.map((name) => `command -v ${name}`).join(" || ")} || true`);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(found).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
