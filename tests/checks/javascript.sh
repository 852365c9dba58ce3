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
cp "$tarball" .
npm_config_offline=true npm_config_loglevel=silent sh -c "$(grep -m 1 '^npm install' "$CHECKOUT/docs/javascript.md")"
grep -q "^nom " node_modules/railroad-engine/NOTICES.txt
test -s node_modules/railroad-engine/LICENSE-MIT
cp "$CHECKOUT"/bindings/js/test/* .
"$CHECKOUT/tests/node_modules/.bin/tsc" --noEmit --strict --target es2022 --module node16 typed.{ts,cts}
node --expose-gc --test --test-concurrency=1 --test-reporter=spec ./*.test.js
