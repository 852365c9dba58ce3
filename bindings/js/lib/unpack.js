// The module as it comes inside a script, where no bundler can lose it, and nobody has to wait for it.

import { inflateSync } from "../dist/inflate.js";
import packed from "../dist/packed-module.js";
import { withDotProducts } from "./dot-products.js";

export function unpackModule() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new WebAssembly.Module(withDotProducts(inflateSync(bytes)));
}
