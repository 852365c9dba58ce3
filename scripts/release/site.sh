#!/usr/bin/env bash
# Makes the static board: a folder that works from any path of any static host. It needs what
# bindings/js/build.sh does.
# Usage: scripts/release/site.sh OUT
set -euo pipefail
mkdir -p "${1:?give a folder}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."

scripts/release/need.sh librsvg2-bin
bindings/js/build.sh
node scripts/release/site.mjs "$out"
scripts/release/licences.py "$out" wasm32-unknown-unknown railroad-js
echo "$out/index.html"
