#!/usr/bin/env bash
# Installs the npm tarball in a fresh project outside the checkout, and there runs its tests, in Node
# and in Chromium.
# Usage: RAILROAD=BUILD-OF-THIS-TREE tests/checks/javascript.sh FOLDER-WITH-THE-TARBALL
set -euo pipefail
tarball=$(realpath "${1:?give a folder}"/railroad-engine-*.tgz)
RAILROAD=$(realpath "${RAILROAD:?name a build of this tree}")
CHECKOUT=$(cd "$(dirname "$0")/../.." && pwd)
export CHECKOUT RAILROAD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo '{ "type": "module" }' >package.json
npm install --silent --offline "$tarball"
cp "$CHECKOUT"/bindings/js/test/* .
"$CHECKOUT/tests/node_modules/.bin/tsc" --noEmit --strict --target es2022 --module nodenext typed.ts
node --expose-gc --test --test-concurrency=1 --test-reporter=spec ./*.test.js
