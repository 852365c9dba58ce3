#!/usr/bin/env bash
# Measures the speed and memory figures of docs/performance.md, on Linux with
# valgrind, GNU time and Python. Fails if a move has lost its fast path.
# Usage: scripts/measure/speed.sh [instructions | bot]
set -euo pipefail
cd "$(dirname "$0")/../.."

ROUNDS=7
railroad=${RAILROAD:-target/release/railroad}
[ -n "${RAILROAD:-}" ] || cargo build --quiet --release
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the instructions for each move of random games.
instructions() {
  local moves
  moves=$(valgrind --tool=callgrind --callgrind-out-file="$scratch/counts" "$railroad" bench --random-games 10000 2>/dev/null | awk '{ print $4 }')
  awk -v moves="$moves" '/^summary:/ { printf "%.0f", $2 / moves }' "$scratch/counts"
}

# The counts move with the compiler, so they are held against each other. A loop that is no longer
# compiled for the processor costs as much as the portable one.
fast=$(instructions) portable=$(RAILROAD_PORTABLE=1 instructions)
echo "instructions a move: $fast, portable $portable"
((fast > 0 && 10 * fast < 8 * portable))
[ "${1:-}" != instructions ] || exit 0

# measure LABEL COMMAND...
measure() { command time -f "$1: %e s, %M KiB" -o "$scratch/time" "${@:2}" >/dev/null 2>&1 && cat "$scratch/time"; }

# figure NAME LABEL: the number after NAME in a bench report, with a label.
figure() { awk -v name="$1" -v label="$2" '{ for (i = 1; i < NF; i++) if ($i == name) print label ": " $(i + 1) }'; }

# The kinds take turns, so that a noisy moment does not fall on one of them.
for _ in $(seq $ROUNDS); do
  "$railroad" bench --random-games 200000 | figure seconds "seconds for random games"
  RAILROAD_PORTABLE=1 "$railroad" bench --random-games 200000 | figure seconds "seconds for random games, portable"
  "$railroad" bench --threads 2 | figure playouts/s "playouts a second, two threads"
  for without in "" NO_DOT_PRODUCTS NO_AVX512 "NO_AVX512 NO_DOT_PRODUCTS" PORTABLE; do
    report=$(for name in $without; do export "RAILROAD_$name=1"; done && "$railroad" bench --layers)
    for name in playouts/s multiply-adds/playout billions/s percent-outside-layers; do
      figure $name "${without:-usual} $name" <<<"$report"
    done
  done
done | sort -t: -k1,1 -k2n | awk -F': ' -v rounds=$ROUNDS '{ value[NR % rounds] = $2 }
  NR % rounds == 0 { print $1 ": median " value[(rounds + 1) / 2] ", from " value[1] " to " $2 }'
rustc -O --edition 2024 -o "$scratch/peak" scripts/measure/peak.rs
"$scratch/peak"
[ "${1:-}" != bot ] || exit 0

python3 scripts/measure/latency.py "$railroad"

for games in 1000 10000; do
  measure "match of $games games" "$railroad" match -e "$railroad --level 1" -e "$railroad --level 1" --games $games --concurrency 2
done
for count in 100000 1000000; do
  awk -v n=$count 'BEGIN { for (i = 0; i < n / 4; i++) print "newgame\nplay a1n-b1e\nscore\nundo" }' | measure "$count commands" "$railroad"
done
for megabytes in 100 1000; do
  head -c ${megabytes}000000 /dev/zero | tr '\0' x | (ulimit -v 524288 && measure "a line of $megabytes MB" "$railroad")
done
for count in 100000 1000000; do
  awk -v n=$count 'BEGIN { printf "(;GM[Rail/Road]"; for (i = 0; i < n; i++) printf ";C[comment]"; print ")" }' >"$scratch/long.sgf"
  echo "loadsgf $scratch/long.sgf" | (ulimit -v 524288 && measure "a record of $count nodes" "$railroad")
done
for count in 1000 10000; do
  yes '{"moves": ["a3w-b3e", "a1n-b1e"], "playouts": 100}' | head -n $count >"$scratch/requests" || true
  measure "$count requests" "$railroad" analyze <"$scratch/requests"
done
echo genmove | measure "10 s of search in 32 MiB" "$railroad" --movetime 10000 --memory 32
