#!/usr/bin/env bash
# Plays the matches of docs/strength.md: all of them (about two hours on two
# cores), or those named. Results stay in $OUT, so a second run resumes.
# Usage: scripts/measure/strength.sh [baseline | odds | scaling-25 | scaling-100 | even-25 | even-100 | threads | clock | greedy | ladder]...
set -euo pipefail
cd "$(dirname "$0")/../.."

# The last commit whose bot used plain random playouts.
BASELINE_COMMIT=62a9666
out=${OUT:-target/strength}
railroad=${RAILROAD:-target/release/railroad}
[ -n "${RAILROAD:-}" ] || cargo build --quiet --release

# play NAME GAMES CONCURRENCY FIRST-ENGINE SECOND-ENGINE [ARGUMENT...]
play() {
  echo "== $1"
  "$railroad" match --out "$out/$1" --games "$2" --concurrency "$3" -e "$4" -e "$5" "${@:6}"
}

baseline() { echo "'$(scripts/measure/build-revision.sh $BASELINE_COMMIT)' --movetime $1"; }

even_openings() {
  local file=$out/even-openings.txt
  mkdir -p "$out"
  [ -f "$file" ] || { RAILROAD=$railroad scripts/matches/even-openings.sh >"$file.part" && mv "$file.part" "$file"; }
  echo "$file"
}

[ $# -gt 0 ] || set -- baseline odds scaling-25 scaling-100 even-25 even-100 threads clock greedy ladder
for name; do
  case $name in
    baseline) play "$name" 400 2 "$railroad --movetime 100" "$(baseline 100)" ;;
    odds) play "$name" 400 2 "$railroad --movetime 10" "$(baseline 300)" ;;
    scaling-25) play "$name" 400 2 "$railroad --movetime 100" "$railroad --movetime 25" ;;
    scaling-100) play "$name" 400 2 "$railroad --movetime 400" "$railroad --movetime 100" ;;
    even-25) play "$name" 400 2 "$railroad --movetime 100" "$railroad --movetime 25" --openings "$(even_openings)" ;;
    even-100) play "$name" 400 2 "$railroad --movetime 400" "$railroad --movetime 100" --openings "$(even_openings)" ;;
    threads) play "$name" 400 1 "$railroad --movetime 20 --threads 2" "$railroad --movetime 20" ;;
    clock) play "$name" 200 2 "$railroad" "$railroad" --tc 1+0.01 ;;
    greedy) play "$name" 100 2 "$railroad --movetime 100" "$railroad --level 2" ;;
    ladder)
      for level in 2 3 4 5 6 7 8 9; do
        play "level-$level" 400 2 "$railroad --level $level" "$railroad --level $((level - 1))"
      done
      ;;
    *) echo "there is no match called $name" >&2 && exit 2 ;;
  esac
done
