// What a type checker sees of the package.

export * from "./index.js";
export type * from "./options.js";
export type * from "./results.js";
