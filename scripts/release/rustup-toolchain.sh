#!/usr/bin/env bash
# Prints the folder of a stable compiler that has the standard library for Windows or for musl, which conda-forge
# lacks. That is rustup's. Where rustup cannot download, it is conda-forge's, whose source of the library is compiled once.
# Usage: scripts/release/rustup-toolchain.sh VERSION TARGET
set -euo pipefail
cd "$(dirname "$0")/../.."

version=${1:?give a version}
target=${2:?give a target}
if timeout 300 rustup toolchain install "$version" --profile minimal --target "$target" --no-self-update &>/dev/null; then
  dirname "$(rustup which --toolchain "$version" rustc)"
  exit
fi

tools=$(scripts/release/toolchain.sh "$version" source)
library=$tools/../lib/rustlib/$target/lib
if [ ! -d "$library" ]; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  # As in Rust's own builds, the library may use unstable features. Nothing that links to it may.
  export PATH=$tools:$PATH RUSTC_BOOTSTRAP=1 RUSTFLAGS="-C embed-bitcode=yes --remap-path-prefix=$tools/..=rust"
  cargo init --quiet --lib --name empty --vcs none
  cargo build --quiet --release --target "$target" --target-dir built -Z build-std=std,panic_abort,test
  mkdir lib
  find "built/$target/release/deps" -name '*.rlib' ! -name 'libempty-*' -exec cp {} lib ';'
  if [[ $target == *windows* ]]; then
    for start in rsbegin rsend; do
      rustc --target "$target" --emit obj -o "lib/$start.o" "$tools/../lib/rustlib/src/rust/library/rtstartup/$start.rs"
    done
  fi
  mkdir -p "$(dirname "$library")"
  mv lib "$library"
fi
echo "$tools"
