#!/usr/bin/env bash
# Embeds new weights, if a sequential test finds them stronger than the embedded ones at equal time, and
# anchors the levels for them. It takes some minutes of every core, so pause the training.
# Usage: [BOUNDS=0,20] [MOVETIME=5] scripts/training/adopt.sh WEIGHTS
set -euo pipefail

weights=$(realpath "${1:?give the weights, such as FOLDER/best.bin}")
cd "$(dirname "$0")/../.."
embedded=src/bot/eval/weights.bin
# Anchoring always against the same weights keeps the errors from adding up.
scale=d2c8f29

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo build --quiet --release
railroad=$work/railroad
cp target/release/railroad "$railroad"

"$railroad" round-weights "$weights" --out "$work/new.bin"
"$railroad" match -e "'$railroad' --weights '$work/new.bin'" --name new -e "'$railroad'" --name embedded \
  --movetime "${MOVETIME:-5}" --sprt "${BOUNDS:-0,20}" --games 20000 --seed "$RANDOM" --concurrency "$(getconf _NPROCESSORS_ONLN)"
git show "$scale:$embedded" >"$work/scale.bin"
"$railroad" anchor "$work/new.bin" --against "$work/scale.bin" --out "$embedded"
echo "The weights are in place. Renew the signature in tests/integration/bot, and the figures in docs/strength.md."
