#!/usr/bin/env bash
# Type-checks the crate and its tests, without a warning: with the oldest compiler
# that Cargo.toml allows for Linux and Windows, for macOS, and the library alone for
# WebAssembly. It runs nothing.
# Usage: tests/checks/portability.sh [linux] [windows] [macos] [wasm]
set -euo pipefail
cd "$(dirname "$0")/../.."

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The first version from that one on for which conda-forge has macOS's standard library.
FOR_MACOS=1.90

# check VERSION TARGET [CARGO-FLAG]
check() {
  local tools
  tools=$(scripts/release/toolchain.sh "$1" "$2")
  PATH=$tools:$PATH RUSTFLAGS="-D warnings" CARGO_TARGET_DIR=target/rust-$1 \
    cargo check --quiet --locked --all-features "${3:---all-targets}" --target "$2"
  echo "compiles with Rust $1 for $2"
}

[ $# -gt 0 ] || set -- linux windows macos wasm
for system; do
  case $system in
    linux) check "$oldest" x86_64-unknown-linux-gnu ;;
    windows) check "$oldest" x86_64-pc-windows-msvc ;;
    macos) check $FOR_MACOS aarch64-apple-darwin ;;
    wasm) check "$oldest" wasm32-unknown-unknown --lib ;;
    *) echo "'$system' is not linux, windows, macos or wasm" >&2 && exit 2 ;;
  esac
done
