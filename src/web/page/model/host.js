// How a request reaches `railroad gui`. The static board has its own file in place of this one.

import { t } from "./language.js";

/** @import { Failure } from "./types.js" */

/** A second board has its page shown at the address of the first, and is named there. */
const port = /^\?server=(\d+)$/.exec(globalThis.location?.search ?? "")?.[1];
let server = port ? `http://127.0.0.1:${port}/` : "";

/** The server has one bot for analysis, with threads of its own. */
export const ANALYSES_AT_ONCE = 1;

/** @type {(name: string) => URL} */
export const tacticsAddress = (name) => new URL(`../tactics/${name}.tst`, import.meta.url);

/**
 * The answer, or else the failure.
 * @type {(route: string, request?: unknown, signal?: AbortSignal) => Promise<[any, Failure | null]>}
 */
export async function send(route, request, signal) {
  try {
    const body = JSON.stringify(request);
    const response = await fetch(`${server}api/${route}`, { method: "POST", body, signal });
    const isJson = response.headers.get("Content-Type") === "application/json";
    if (!isJson) return [null, { kind: "", error: `: ${await response.text()}` }];
    return response.ok ? [await response.json(), null] : [null, await response.json()];
  } catch (cause) {
    if (!server || signal?.aborted) throw new Error(t.noServer, { cause });
    // That board has ended. Whichever has this address, now or later, takes its place.
    server = "";
    history.replaceState(null, "", location.pathname + location.hash);
    return send(route, request, signal);
  }
}
