/** Vite, webpack and Turbopack know this very form, and make a file of the worker. */
export const startWorkerFile = () =>
  new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
