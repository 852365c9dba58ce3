// How a worker learns in the middle of a search that it is to stop. It reads no message until then.
//
// Shared memory needs headers that a plain file server does not send. Without it a flag is the address
// of a blob, which a worker can try to load at any time, and raising the flag revokes that.

/** @typedef {Int32Array | string} Flag */

/** Each try costs about a millisecond. */
const MILLISECONDS_BETWEEN_TRIES = 40;

/** @returns {Flag} */
export const newFlag = () =>
  globalThis.SharedArrayBuffer
    ? new Int32Array(new SharedArrayBuffer(4))
    : URL.createObjectURL(new Blob());

/** Every flag must be raised in the end, which frees it. @param {Flag} flag */
export function raise(flag) {
  if (typeof flag === "string") URL.revokeObjectURL(flag);
  else Atomics.store(flag, 0, 1);
}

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
  const flag = newFlag();
  const isReadable = typeof flag !== "string" || loads(flag);
  raise(flag);
  if (!isReadable) throw new Error("the Content-Security-Policy must have blob: in connect-src");
}

/** @param {Flag} flag @returns {() => boolean} Whether it has been raised. */
export function watch(flag) {
  if (typeof flag !== "string") return () => Atomics.load(flag, 0) === 1;
  let [isRaised, tried] = [false, performance.now()];
  return () => {
    if (!isRaised && performance.now() - tried > MILLISECONDS_BETWEEN_TRIES) {
      [isRaised, tried] = [!loads(flag), performance.now()];
    }
    return isRaised;
  };
}
