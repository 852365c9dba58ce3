#!/usr/bin/env bash
# Runs the fuzz targets named, or all, for $DURATION seconds each. Needs cargo-fuzz.
# A finding is saved in tests/fuzz/artifacts; the corpus is kept between runs.
# Usage: [DURATION=600] scripts/checks/fuzz.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/../.."

cp tests/fuzz/Cargo.toml.in tests/fuzz/Cargo.toml
# shellcheck disable=SC2046 # the names hold no spaces
[ $# -gt 0 ] || set -- $(cargo fuzz list --fuzz-dir tests/fuzz)
for target; do
  corpus=tests/fuzz/corpus/$target
  mkdir -p "$corpus"
  case $target in
    # Every byte or two is a command here, and may be a search, so long inputs would leave time for few.
    gtp | gogui | ugi) longest=48 ;;
    lines) longest=300 && cp tests/formats/regression-1.tst "$corpus" ;;
    *) longest=1000 && cp tests/formats/*.* "$corpus" ;;
  esac
  # The only unsafe code takes no pointer, so a sanitizer would only slow the run.
  cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions --codegen-units 16 "$target" -- \
    -max_total_time="${DURATION:-600}" -max_len=$longest -timeout=30 -print_final_stats=1
done
