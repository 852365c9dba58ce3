import { withDotProducts } from "./dot-products.js";

/** @param {string | URL} address */
export async function fetchModule(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
  // Unlike streaming, this does not depend on the type that the server gives the file.
  return WebAssembly.compile(withDotProducts(new Uint8Array(await response.arrayBuffer())));
}
