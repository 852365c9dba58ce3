#!/usr/bin/env bash
# Trains on from the embedded weights until it is stopped; the same call resumes. It runs a copy of the
# program at low priority, so that work in the checkout can go on. Further arguments go to `railroad train`.
# Usage: scripts/training/train.sh FOLDER [ARGUMENT...]
set -euo pipefail

folder=${1:?give a folder for the run}
checkout=$(dirname "$0")/../..
cargo install --quiet --locked --force --no-default-features --features train \
  --path "$checkout" --root "$folder/program" --target-dir "$checkout/target/trainer"
exec nice -n 19 "$folder/program/bin/railroad" train "$folder" --weights embedded "${@:2}"
