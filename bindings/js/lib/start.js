import { initSync } from "../dist/native.js";
import { useWorkers } from "./thread.js";

/** Makes the classes work. @param {WebAssembly.Module} module @param {import("./thread.js").Spawn} spawn */
export function start(module, spawn) {
  initSync({ module });
  useWorkers(module, spawn);
}
