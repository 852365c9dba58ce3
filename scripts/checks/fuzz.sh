#!/usr/bin/env bash
# Runs the fuzz targets named, or all, for $DURATION seconds each. Needs a C++ compiler.
# A finding is saved in target/fuzz; the corpus is kept there between runs.
# Usage: [DURATION=600] scripts/checks/fuzz.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/../.."

host=$(rustc --print host-tuple)
# No sanitizer: the only unsafe code takes no pointer, so one would only slow the run.
coverage=$(printf ' -Cllvm-args=-sanitizer-coverage-%s' level=4 inline-8bit-counters pc-table trace-compares)
RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module $coverage" cargo build --quiet --target "$host" --target-dir target/fuzz

[ $# -gt 0 ] || set -- notation record requests lines gtp gogui ugi
for target; do
  corpus=target/fuzz/corpus/$target
  mkdir -p "$corpus"
  case $target in
    # Every byte or two is a command here, and may be a search, so long inputs would leave time for few.
    gtp | gogui | ugi) longest=48 ;;
    lines) longest=300 && cp tests/formats/regression-1.tst "$corpus" ;;
    *) longest=1000 && cp tests/formats/*.* "$corpus" ;;
  esac
  TARGET=$target "target/fuzz/$host/debug/railroad" "$corpus" -artifact_prefix=target/fuzz/ \
    -max_total_time="${DURATION:-600}" -max_len=$longest -timeout=30 -print_final_stats=1
done
