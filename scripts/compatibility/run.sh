#!/usr/bin/env bash
# Builds the first release, and shows that what worked with it works with this
# tree: commands, flags, routes, Rust items, match folders and records.
# Usage: [RAILROAD=PATH] scripts/compatibility/run.sh [UNITTEST-ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/../.."

FIRST_RELEASE=e7c7ee4
export WORK=$PWD/target/compatibility
export OLD_SOURCE=$WORK/$FIRST_RELEASE OLD_RAILROAD=$WORK/$FIRST_RELEASE/railroad
# Most dependencies are this tree's too, so Cargo (from 1.91 on) need not build them again.
export CARGO_BUILD_BUILD_DIR=$PWD/target

if [ ! -x "$OLD_RAILROAD" ]; then
  mkdir -p "$OLD_SOURCE"
  git archive $FIRST_RELEASE | tar -xm -C "$OLD_SOURCE"
  # It does little work here, so building it quickly matters more than running it quickly.
  cargo build --quiet --locked --config profile.dev.opt-level=0 \
    --manifest-path "$OLD_SOURCE/Cargo.toml" --target-dir "$WORK/build"
  mv "$WORK/build/debug/railroad" "$OLD_RAILROAD"
fi
[ -n "${RAILROAD:-}" ] || cargo build --quiet
RAILROAD=$(realpath "${RAILROAD:-target/debug/railroad}") python3 -m unittest discover -s scripts/compatibility "$@"
