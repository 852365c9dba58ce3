// How a request reaches the engine on the static board: as WebAssembly, in workers.
// The bundler puts this in place of the page's model/host.js.

import { spawnInBrowser } from "../../../bindings/js/lib/browser-spawn.js";
import { withDotProducts } from "../../../bindings/js/lib/dot-products.js";
import { Thread, useWorkers } from "../../../bindings/js/lib/thread.js";
import { startWorkerFile } from "../../../bindings/js/lib/worker-file.js";
import { t } from "../page/model/language.js";

/** @import { Failure, Launch } from "../page/model/types.js" */

/**
 * WebAssembly searches far more slowly than the program, and on a tablet slower still.
 * @type {Launch}
 */
const LAUNCH = {
  launch: "site",
  effort: 0.2,
  ports: null,
  guest: null,
  files: null,
  defaults: null,
};
const MEMORY_MIB = "32";
/** One for each core, but few enough for a phone's memory. */
export const ANALYSES_AT_ONCE = Math.min(navigator.hardwareConcurrency || 1, 8);

/** @type {(name: string) => URL} */
export const tacticsAddress = (name) =>
  new URL(`../../../tests/regression/tactics/${name}.tst`, import.meta.url);

/** The module is compressed beforehand, since a plain host would send it as it is. */
async function startThreads() {
  const { body } = await fetch(new URL("site-parts/engine.bin", import.meta.url));
  const file = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  const module = withDotProducts(new Uint8Array(await file.arrayBuffer()));
  useWorkers(await WebAssembly.compile(module), spawnInBrowser(startWorkerFile));
  // All start now, so that an open page needs no file of its version later.
  const start = () => {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    return new Thread().renew([["memory", MEMORY_MIB], undefined, seed]);
  };
  return {
    quick: start(),
    choose: start(),
    analysts: Array.from({ length: ANALYSES_AT_ONCE }, start),
  };
}

const threads = startThreads();
// That fetches all files again, which must not slow the first visit.
threads.then(() => navigator.serviceWorker?.register("service-worker.js")).catch(() => {});

/** @type {(route: string, request?: any, signal?: AbortSignal) => Promise<[any, Failure | null]>} */
export async function send(route, request, signal) {
  if (route === "launch") return [LAUNCH, null];
  if (route !== "board") return [null, { kind: "no bot", error: "" }];
  let reply;
  try {
    const { quick, choose, analysts } = await threads;
    const analyze = analysts.find((analyst) => analyst.isIdle) ?? analysts[0];
    const thread =
      { choose, analyze, explain: analyze }[/** @type {string} */ (request.kind)] ?? quick;
    reply = await thread.run("ask", [JSON.stringify(request)], undefined, signal);
  } catch (cause) {
    throw new Error(t.noEngine, { cause });
  }
  signal?.throwIfAborted();
  return JSON.parse(reply);
}
