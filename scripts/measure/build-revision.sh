#!/usr/bin/env bash
# Builds the engine of a git revision, once, and prints the path of its binary.
# Usage: scripts/measure/build-revision.sh REVISION
set -euo pipefail
cd "$(dirname "$0")/../.."

commit=$(git rev-parse --verify "${1:?give a revision}^{commit}")
folder=$PWD/target/revisions/$commit
if [ ! -x "$folder/railroad" ]; then
  mkdir -p "$folder/source"
  git archive "$commit" | tar -xm -C "$folder/source"
  cargo build --quiet --release --locked --no-default-features --features bot \
    --manifest-path "$folder/source/Cargo.toml" --target-dir target/revisions/build >&2
  mv target/revisions/build/release/railroad "$folder/railroad"
fi
echo "$folder/railroad"
