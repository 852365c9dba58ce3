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
files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT

cp -r src/web/page/. src/notation/board.css src/web/site/manifest.json tests/regression/tactics "$files"
sed 's|\.\./\.\./\.\./bindings/js/|../|; s|\.\./page/model/|./|' src/web/site/host.js >"$files/model/host.js"
(cd bindings/js && cp --parents lib/{browser-spawn,browser-worker,errors,flag,jobs,thread}.js dist/native.js "$files")
gzip -9n <bindings/js/dist/native_bg.wasm >"$files/engine.bin"
for size in 192 512; do
  rsvg-convert --width $size --output "$files/icon-$size.png" src/web/page/icon.svg
done

# All but the page and the service worker lie in a folder of their version, so no cache can mix two.
list() { (cd "$files" && find . -type f "$@" -printf '%P\n' | LC_ALL=C sort); }
version=v-$(list | (cd "$files" && xargs sha256sum) | cat - src/web/site/service-worker.js scripts/release/site.sh | sha256sum | cut -c-12)
{
  echo "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; base-uri 'none'; form-action 'none'\" />"
  echo '<link rel="preload" href="./engine.bin" as="fetch" crossorigin />'
  list -name '*.js' ! -name types.js ! -name app.js ! -name jobs.js ! -name '*worker.js' ! -name native.js | sed 's|.*|<link rel="modulepreload" href="./&" />|'
  echo '<link rel="manifest" href="./manifest.json" /><link rel="apple-touch-icon" href="./icon-192.png" />'
} | sed -e '/<!-- host -->/{r /dev/stdin' -e 'd}' "$files/index.html" | sed "s|=\"\./|=\"$version/|g" >"$out/index.html"
rm "$files/index.html"
sed "s|^const VERSION = \"\"|const VERSION = \"$version\"|; s|^const FILES = \[|&$(list | sed "s|.*|\"$version/&\",|" | tr -d '\n')|" \
  src/web/site/service-worker.js >"$out/service-worker.js"
scripts/release/licences.py "$out" wasm32-unknown-unknown railroad-js
rm -rf "$out"/v-????????????
cp -r --no-preserve=mode "$files" "$out/$version"
echo "$out/index.html"
