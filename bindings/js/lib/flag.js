// How a worker learns in the middle of a search that it is to stop. It reads no message until then.
//
// A flag is shared memory where there is some, which in a page takes special headers. Otherwise the
// search pauses now and then, by WebAssembly's promise integration, and a flag is a message. In a
// browser too old for that it is the address of a blob, which raising the flag revokes.

/**
 * @typedef {Int32Array | MessagePort | string} Sign What the worker watches.
 * @typedef {{ sign: Sign, raise: () => void }} Flag It must be raised in the end, which frees it.
 */

const MILLISECONDS_BETWEEN_PAUSES = 10;
/** Each try costs about a millisecond. */
const MILLISECONDS_BETWEEN_TRIES = 40;

const { Suspending, promising } = /** @type {any} */ (WebAssembly);
const isShared = typeof SharedArrayBuffer === "function";
const pauses = !isShared && Boolean(Suspending);

/** @returns {Flag} */
export function newFlag() {
  if (isShared) {
    const sign = new Int32Array(new SharedArrayBuffer(4));
    return { sign, raise: () => Atomics.store(sign, 0, 1) };
  }
  if (pauses) {
    const { port1, port2 } = new MessageChannel();
    return { sign: port2, raise: () => (port1.postMessage("raised"), port1.close()) };
  }
  const sign = URL.createObjectURL(new Blob());
  return { sign, raise: () => URL.revokeObjectURL(sign) };
}

/** Those that must be transferred with a message. @param {Sign[]} signs */
export const portsAmong = (signs) => (pauses ? /** @type {MessagePort[]} */ (signs) : []);

/** @param {Sign} sign @returns {() => boolean} Whether its flag has been raised. */
export function watch(sign) {
  if (sign instanceof Int32Array) return () => Atomics.load(sign, 0) === 1;
  let [isRaised, tried] = [false, performance.now()];
  if (typeof sign !== "string") {
    sign.onmessage = () => ((isRaised = true), sign.close());
    return () => isRaised;
  }
  return () => {
    if (!isRaised && performance.now() - tried > MILLISECONDS_BETWEEN_TRIES) {
      [isRaised, tried] = [!loads(sign), performance.now()];
    }
    return isRaised;
  };
}

let paused = 0;
/** A timer would wait 4 ms. */
const alarm = pauses ? new MessageChannel() : undefined;

function letMessagesIn() {
  if (!alarm || performance.now() - paused < MILLISECONDS_BETWEEN_PAUSES) return;
  paused = performance.now();
  alarm.port1.postMessage("go on");
  return new Promise((resolve) => (alarm.port2.onmessage = resolve));
}

/** The module calls it before it looks at a flag. */
export const pause = pauses ? new Suspending(letMessagesIn) : letMessagesIn;

/** @type {(work: () => void) => () => void | Promise<void>} Lets an export of the module pause. */
export const pausable = (work) => (pauses ? promising(work) : work);

/** @param {string} address */
function loads(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** Else every search would seem to be stopped. */
export function requireReadableFlags() {
  const { sign, raise } = newFlag();
  const isReadable = typeof sign !== "string" || loads(sign);
  raise();
  if (!isReadable) {
    throw new Error("in this browser the Content-Security-Policy must have blob: in connect-src");
  }
}
