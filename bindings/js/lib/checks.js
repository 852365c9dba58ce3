// WebAssembly would take any value for a number or an address, so each argument is checked here.

/** Past the largest record, and far short of what would exhaust the module's memory. */
const LONGEST = 2 ** 25;

/** @type {(value: unknown) => string} */
const shown = (value) =>
  typeof value === "number" || value == null ? String(value) : typeof value;

/** @type {<T extends { length: number }>(value: T, what: string) => T} */
function short(value, what) {
  if (value.length > LONGEST) throw new RangeError(`${what} is longer than ${LONGEST}`);
  return value;
}

/** @type {(value: unknown, what: string) => string} */
export function text(value, what) {
  if (typeof value === "string") return short(value, what);
  throw new TypeError(`${what} must be a string, not ${shown(value)}`);
}

/** @type {(value: unknown, what: string) => Uint8Array} */
export function bytes(value, what) {
  if (value instanceof ArrayBuffer) return short(new Uint8Array(value), what);
  if (value instanceof Uint8Array) return short(value, what);
  throw new TypeError(`${what} must be bytes, not ${shown(value)}`);
}

/** @type {(value: unknown, what: string, most?: number) => number} */
export function count(value, what, most = 2e9) {
  if (typeof value !== "number")
    throw new TypeError(`${what} must be a number, not ${shown(value)}`);
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RangeError(`${what} must be a whole number from 0 to ${most}, not ${value}`);
}

/** @type {<T>(value: T, what: string) => T} */
export function callback(value, what) {
  if (value === undefined || typeof value === "function") return value;
  throw new TypeError(`${what} must be a function, not ${shown(value)}`);
}

/** @type {<T extends object>(options: T, keys: string[]) => T} */
export function known(options, keys) {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new TypeError(`the options must be a plain object, not ${shown(options)}`);
  }
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown === undefined) return options;
  throw new TypeError(`'${unknown}' is not an option: use ${keys.join(", ")}`);
}
