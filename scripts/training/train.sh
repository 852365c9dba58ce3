#!/usr/bin/env bash
# Trains on from the embedded weights, and puts the result into the source tree.
# Run it again to resume or go further.
# Usage: [GENERATIONS=24] scripts/training/train.sh [FOLDER]
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=${1:-target/training}
generations=${GENERATIONS:-24}
embedded=src/bot/eval/weights.bin
threads=$(getconf _NPROCESSORS_ONLN)
cargo build --quiet --release --no-default-features --features train --target-dir target/trainer

# Each example is studied about eight times while it is in the window.
target/trainer/release/railroad train "$folder" --weights "$embedded" --generations "$generations" \
  --games 4000 --playouts 64 --window 8 --samples 1000000 --rate 0.002 \
  --threads "$((threads < 255 ? threads : 255))"

target/trainer/release/railroad round-weights "$folder/weights-$((generations - 1)).bin" --out "$embedded"
echo "The new weights are in place. Test them with scripts/sprt.sh HEAD, and then check the levels."
