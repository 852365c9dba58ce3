// A private field cannot be read through a Proxy, such as Vue's. So an object keeps what is its own
// behind a function, which a Proxy passes on as it is.

const KEY = Symbol("railroad-engine");

/** @type {(owner: object, value: object) => void} */
export const hide = (owner, value) =>
  void Object.defineProperty(owner, KEY, { value: () => value, configurable: true });

/** @type {(owner: any) => any} */
export const hidden = (owner) => owner[KEY]();
