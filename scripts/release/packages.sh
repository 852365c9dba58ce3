#!/usr/bin/env bash
# Makes a wheel for each system of the release, the source distribution and the npm tarball, or those named.
# It needs what build.sh does, and npm.
# Usage: scripts/release/packages.sh OUT [TARGET|sdist|npm...]
set -euo pipefail
mkdir -p "${1:?give a folder}"
out=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/../.."

[ $# -gt 0 ] || set -- npm sdist {x86_64,aarch64}-unknown-linux-{gnu,musl} x86_64-pc-windows-gnu {x86_64,aarch64}-apple-darwin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

wheel() {
  # The programs for Linux are static, so they serve Alpine too.
  local system=${1/musl/gnu} program
  program=target/cross/$system/release/railroad
  [[ $1 != *windows* ]] || program+=.exe
  scripts/release/cargo.sh "$system" build --quiet --release
  python3 bindings/python/backend.py "$program" "$system"
  scripts/release/cargo.sh "$1" wheel --quiet --out "$out"
  rm -r bindings/python/{railroad_engine.data,licences}
}

tarball() {
  bindings/js/build.sh
  cp -r bindings/js/{package.json,README.md,lib,dist} "$scratch"
  cp --parents docs/javascript.md "$scratch"
  scripts/release/licences.py "$scratch" wasm32-unknown-unknown railroad-js
  npm --prefix "$scratch" pkg set "version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)"
  npm pack --silent --pack-destination "$out" "$scratch"
}

for target; do
  case $target in
    npm) tarball ;;
    sdist) (cd bindings/python && python3 -c 'import backend, sys; print(backend.build_sdist(sys.argv[1]))' "$out") ;;
    *) wheel "$target" ;;
  esac
done
