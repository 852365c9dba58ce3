#!/usr/bin/env bash
# Type-checks the crate and its tests, without a warning: with the oldest compiler
# that Cargo.toml allows for Linux and Windows, and for macOS. It runs nothing.
# Usage: scripts/checks/portability.sh [linux] [windows] [macos]
set -euo pipefail
cd "$(dirname "$0")/../.."

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The first version from that one on for which conda-forge has macOS's standard library.
FOR_MACOS=1.90

# check VERSION [TARGET]
check() {
  local tools
  tools=$(scripts/checks/toolchain.sh "$@")
  PATH=$tools:$PATH RUSTFLAGS="-D warnings" CARGO_TARGET_DIR=target/rust-$1 \
    cargo check --quiet --locked --all-features --all-targets ${2:+--target "$2"}
  echo "compiles with Rust $1 for ${2:-this machine}"
}

[ $# -gt 0 ] || set -- linux windows macos
for system; do
  case $system in
    linux) check "$oldest" x86_64-unknown-linux-gnu ;;
    windows) check "$oldest" x86_64-pc-windows-msvc ;;
    macos) check $FOR_MACOS aarch64-apple-darwin ;;
    *) echo "'$system' is not linux, windows or macos" >&2 && exit 2 ;;
  esac
done
