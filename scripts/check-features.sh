#!/usr/bin/env bash
# Checks that every combination of cargo features compiles without a warning.
set -euo pipefail
cd "$(dirname "$0")/.."

# `train` includes `bot`, and `gui` includes `referee`.
for features in {,bot,train},{,referee,gui},{,terminal},{,manual}; do
  cargo clippy --quiet --locked --no-default-features --features "$features" -- -D warnings
done
echo "all combinations of features compile"
