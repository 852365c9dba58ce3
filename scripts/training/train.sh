#!/usr/bin/env bash
# Trains the bot's weights from nothing, and puts them into the source tree.
# It takes about 40 minutes on two cores; run it again to resume.
# Usage: scripts/training/train.sh [FOLDER]
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=${1:-target/training}
cargo build --quiet --release --no-default-features --features train --target-dir target/trainer

# stage GENERATIONS GAMES PLAYOUTS WINDOW LESSONS RATE
stage() {
  target/trainer/release/railroad train "$folder" --seed 1 \
    --generations "$1" --games "$2" --playouts "$3" --window "$4" --lessons "$5" --rate "$6"
}

# Quick, rough generations first; then more games, deeper searches and smaller steps.
stage 3 500 64 8 80000 0.004
stage 40 500 64 8 100000 0.004
stage 70 1000 96 8 160000 0.003
stage 80 1400 128 12 250000 0.0015
stage 82 1000 128 14 600000 0.0006

cp "$folder/weights-81.bin" src/bot/eval/weights.bin
echo "The new weights are in place. Test them with scripts/sprt.sh HEAD."
