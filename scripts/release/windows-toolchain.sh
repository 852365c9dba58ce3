#!/usr/bin/env bash
# Prints the folder of a stable compiler that has the standard library for Windows. That is rustup's.
# Where rustup cannot download, it is conda-forge's, whose source of the library is compiled once.
# Usage: scripts/release/windows-toolchain.sh VERSION
set -euo pipefail
cd "$(dirname "$0")/../.."

version=${1:?give a version}
TARGET=x86_64-pc-windows-gnu
if timeout 300 rustup toolchain install "$version" --profile minimal --target $TARGET --no-self-update &>/dev/null; then
  dirname "$(rustup which --toolchain "$version" rustc)"
  exit
fi

tools=$(scripts/release/toolchain.sh "$version" source)
library=$tools/../lib/rustlib/$TARGET/lib
if [ ! -f "$library/rsend.o" ]; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  # As in Rust's own builds, the library may use unstable features. Nothing that links to it may.
  export PATH=$tools:$PATH RUSTC_BOOTSTRAP=1 RUSTFLAGS="-C embed-bitcode=yes --remap-path-prefix=$tools/..=rust"
  cargo init --quiet --lib --name empty --vcs none
  cargo build --quiet --release --target $TARGET --target-dir built -Z build-std=std,panic_abort,test
  mkdir -p "$library"
  find built/$TARGET/release/deps -name '*.rlib' ! -name 'libempty-*' -exec cp {} "$library" ';'
  for start in rsbegin rsend; do
    rustc --target $TARGET --emit obj -o "$library/$start.o" "$tools/../lib/rustlib/src/rust/library/rtstartup/$start.rs"
  done
fi
echo "$tools"
