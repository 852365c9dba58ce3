#!/usr/bin/env bash
# Builds dist/: the WebAssembly module, wasm-bindgen's code for it, their packed forms, and the types. That also
# type-checks lib/. It needs npm, and micromamba for a compiler that has the target.
set -euo pipefail
cd "$(dirname "$0")/../.."

[ -d tests/node_modules ] || npm ci --prefix tests --silent
scripts/release/cargo.sh wasm32-unknown-unknown build --quiet --release --package railroad-js
rm -rf bindings/js/dist
cargo run --quiet --locked --target-dir target/glue --config profile.dev.opt-level=0 --package railroad-glue --example glue -- \
  target/cross/wasm32-unknown-unknown/release/railroad_js.wasm bindings/js/dist
node bindings/js/pack.mjs
tests/node_modules/.bin/tsc --project bindings/js
# TypeScript takes types for CommonJS only from a folder that says so.
cp -r bindings/js/dist/{types,commonjs-types}
echo '{ "type": "commonjs" }' >bindings/js/dist/commonjs-types/package.json
