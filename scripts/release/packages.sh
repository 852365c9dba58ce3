#!/usr/bin/env bash
# Makes a wheel for each system of the release and the npm tarball, or those named: a target, or `npm`.
# It needs what build.sh does, and npm.
# Usage: scripts/release/packages.sh OUT [TARGET|npm...]
set -euo pipefail
mkdir -p "${1:?give a folder}"
out=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/../.."

[ $# -gt 0 ] || set -- npm {x86_64,aarch64}-unknown-linux-gnu x86_64-pc-windows-gnu {x86_64,aarch64}-apple-darwin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

wheel() {
  local program=target/cross/$1/release/railroad
  [[ $1 != *windows* ]] || program+=.exe
  scripts/release/cargo.sh "$1" build --quiet --release
  python3 bindings/python/backend.py "$program" "$1"
  scripts/release/cargo.sh "$1" wheel --quiet --out "$out"
  rm -r bindings/python/{railroad_engine.data,licences}
}

tarball() {
  bindings/js/build.sh
  cp -r bindings/js/{package.json,lib,dist} "$scratch"
  cp docs/javascript.md "$scratch/README.md"
  scripts/release/licences.py "$scratch" wasm32-unknown-unknown railroad-js
  npm --prefix "$scratch" pkg set "version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)"
  npm pack --silent --pack-destination "$out" "$scratch"
}

for target; do
  if [ "$target" = npm ]; then tarball; else wheel "$target"; fi
done
