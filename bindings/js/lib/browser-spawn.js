/** @type {(start: () => Worker) => import("./thread.js").Spawn} */
export const spawnInBrowser = (start) => (receive, fail) => {
  const worker = start();
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = ({ message }) => fail(new Error(message ?? "the worker cannot be loaded"));
  return worker;
};
