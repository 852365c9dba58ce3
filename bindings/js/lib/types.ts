// What a type checker sees of the package.

export * from "./index.js";
export { serve } from "./serve.js";
export type * from "./options.js";
export type * from "./results.js";
