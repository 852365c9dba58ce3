// How soon the first move shows on the static board, at 10 Mbit/s with 40 ms of latency.
// Usage: SITE=FOLDER node scripts/measure/first-visit.mjs

import { launchChromium } from "../../tests/page/chromium.js";
import { serveFolder } from "../../tests/page/file-server.js";

const VISITS = 7;
const browser = await launchChromium();
const server = await serveFolder(process.env.SITE);

/** Runs in the page. It plays as soon as it may, for the side that starts. */
function moveAtOnce() {
  Object.defineProperty(window, "moved", {
    value: new Promise((resolve) => {
      const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      setInterval(() => {
        document.querySelector("#rules-dialog[open] #rules-close")?.click();
        if (document.querySelector("#moves .rail")) resolve(performance.now());
        else if (document.getElementById("status")?.textContent.includes("Your move"))
          ["n", "Enter"].forEach(press);
      }, 10);
    }),
  });
}

const times = [];
for (let visit = 0; visit < VISITS; visit++) {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  const throughput = { downloadThroughput: 1e7 / 8, uploadThroughput: 1e7 / 8 };
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    ...throughput,
  });
  await page.addInitScript(moveAtOnce);
  await page.goto(server.address);
  times.push(Math.round(await page.evaluate(() => window.moved)));
  await page.close();
}
console.log(
  `a person's first move shows after ${times.sort((one, other) => one - other).join(", ")} ms`,
);
server.stop();
await browser.close();
