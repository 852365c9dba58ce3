/** @type {import("./thread.js").Spawn} */
export function spawnInBrowser(receive, fail) {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = ({ message }) => fail(new Error(message ?? "the worker cannot be loaded"));
  return worker;
}
