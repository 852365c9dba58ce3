#!/usr/bin/env bash
# Checks that the sets of cargo features given, or all combinations, compile without a warning.
# Usage: tests/checks/features.sh [FEATURE,FEATURE...]...
set -euo pipefail
cd "$(dirname "$0")/../.."

# `train` includes `bot`, and `gui` includes `bot` and `referee`.
[ $# -gt 0 ] || set -- {,bot,train},{,referee,gui},{,terminal},{,manual}
for features; do
  cargo clippy --quiet --locked --no-default-features --features "$features" -- -D warnings
done
echo "$# sets of features compile"
