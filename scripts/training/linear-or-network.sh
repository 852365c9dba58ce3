#!/usr/bin/env bash
# Gives the network and its linear form the same short training, and plays them
# against each other at the same effort. Run it again to resume.
# Usage: scripts/training/linear-or-network.sh [FOLDER]
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=${1:-target/linear-or-network}
mkdir -p "$folder/source"
git archive HEAD | tar -xm -C "$folder/source"

build() {
  cargo build --quiet --release --locked --no-default-features --features train \
    --manifest-path "$folder/source/Cargo.toml" --target-dir "$folder/build"
  mv "$folder/build/release/railroad" "$folder/$1"
}

# train NAME [ARGUMENT...]
train() {
  "$folder/trainer" train "$folder/$1-training" --generations 30 --games 250 --playouts 64 --lessons 60000 --rate 0.004 "${@:2}"
  cp "$folder/$1-training/weights-29.bin" "$folder/source/src/bot/eval/weights.bin"
  build "$1"
}

build trainer
train network
train linear --linear
"${RAILROAD:-railroad}" match -e "$folder/network" -e "$folder/linear" --playouts 200 --games 400 --concurrency 2
