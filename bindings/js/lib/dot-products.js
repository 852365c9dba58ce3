import { INSTRUCTION, OFFSETS, STAND_IN } from "../dist/dot-products.js";

/**
 * The module with its relaxed dot products put back, if this system has them. Safari and Node 20 do not.
 * @param {Uint8Array<ArrayBuffer>} module As `glue/glue.rs` wrote it.
 */
export function withDotProducts(module) {
  // A page may have put its own copy through an optimiser, or a server may have sent something else.
  const hasStandIn = (/** @type {number} */ offset) =>
    STAND_IN.every((byte, index) => module[offset + index] === byte);
  if (!OFFSETS.every(hasStandIn)) return module;
  const restored = module.slice();
  for (const offset of OFFSETS) restored.set(INSTRUCTION, offset);
  return WebAssembly.validate(restored) ? restored : module;
}
