#!/usr/bin/env bash
# Counts the instructions of a playout on aarch64 for each form of the network's code, under qemu.
# Usage: [ARM=BUILD-FOR-AARCH64] scripts/measure/arm.sh
set -euo pipefail
cd "$(dirname "$0")/../.."

PLAYOUTS=500
TARGET=aarch64-unknown-linux-gnu
[ -n "${ARM:-}" ] || scripts/release/cargo.sh $TARGET build --quiet --release --no-default-features --features bot
scripts/release/need.sh qemu-user
rustc -O --edition 2024 --crate-type cdylib -o target/qemu_counter.so scripts/measure/qemu_counter.rs

# count PROCESSOR PLAYOUTS: for a search in the middle of a game.
count() {
  printf 'loadsgf docs/pictures/board.sgf 9\nevaluate %s\n' "$2" |
    { qemu-aarch64 -cpu "$1" -plugin target/qemu_counter.so "${ARM:-target/cross/$TARGET/release/railroad}" --seed 1 >/dev/null; } 2>&1
}
playout() { echo $((($(count "$1" $((PLAYOUTS + 1))) - $(count "$1" 1)) / PLAYOUTS)); }

echo "portable: $(RAILROAD_PORTABLE=1 playout neoverse-n1)"
echo "NEON with dot products: $(playout neoverse-n1)"
