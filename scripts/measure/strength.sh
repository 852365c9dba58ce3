#!/usr/bin/env bash
# Plays the matches named, or those of docs/strength.md. Results stay in $OUT, so a second run resumes.
# Usage: scripts/measure/strength.sh [full | elo-steps | threads]...
# Against the bot of a commit: BASE=COMMIT scripts/measure/strength.sh [NAME]..., with the other names below.
set -euo pipefail
cd "$(dirname "$0")/../.."

out=${OUT:-target/strength}
railroad=${RAILROAD:-target/release/railroad}
[ -n "${RAILROAD:-}" ] || cargo build --quiet --release
mkdir -p "$out"

old() { echo "${OLD:-$(scripts/measure/build-revision.sh "${BASE:?name the commit to play against}")}"; }

# play NAME GAMES FIRST-ENGINE SECOND-ENGINE [ARGUMENT...]
play() {
  echo "== $1"
  "$railroad" match --out "$out/$1" --games "$2" --concurrency "${CONCURRENCY:-2}" -e "$3" -e "$4" "${@:5}"
}

# even_openings [RULES]: prints the path of a list of them. Tune with another seed.
even_openings() {
  local file=$out/even-openings${1:+-$1}.txt
  [ -f "$file" ] || "$railroad" openings --count 200 --seed 1000 --playouts 1000 --rules "${1:-size=10}" --out "$file" >&2
  echo "$file"
}

[ $# -gt 0 ] || set -- full elo-steps
for name; do
  case $name in
    full) play "$name" 200 "$railroad --playouts 1000" "$railroad --level 9" --openings "$(even_openings)" ;;
    playouts) play "$name" 400 "$railroad" "'$(old)'" --playouts 800 --openings "$(even_openings)" ;;
    quarter) play "$name" 400 "$railroad" "'$(old)'" --movetime 25,100 --openings "$(even_openings)" ;;
    avx2)
      RAILROAD_NO_AVX512=1 RAILROAD_NO_DOT_PRODUCTS=1 \
        play "$name" 400 "$railroad" "'$(old)'" --movetime 20,60 --openings "$(even_openings)"
      ;;
    node)
      in_node="node scripts/measure/node-engine.mjs"
      play "$name" 400 "$in_node ${PACKAGE:?name the folder of a built npm package}" "$in_node ${OLD_PACKAGE:?name the old one}" \
        --movetime 20,60 --openings "$(even_openings)"
      ;;
    second) play "$name" 60 "$railroad" "'$(old)'" --movetime 1000 --openings "$(even_openings)" ;;
    clock) play "$name" 100 "$railroad" "'$(old)'" --tc 1+0.01 --openings "$(even_openings)" ;;
    small) play "$name" 200 "$railroad" "'$(old)'" --movetime 20 --rules size=7 --openings "$(even_openings size=7)" ;;
    adjacent) play "$name" 200 "$railroad" "'$(old)'" --movetime 20 --rules edges=adjacent ;;
    threads) CONCURRENCY=1 play "$name" 400 "$railroad --threads 2" "$railroad" --movetime 20 ;;
    levels)
      for level in 3 4 5 6 7 8 9; do
        play "level-$level" 1000 "$railroad --level $level" "'$(old)' --level $level" --opening-moves 2
      done
      ;;
    elo-steps)
      for elo in $(seq 200 200 2400); do
        play "elo-$elo" 400 "$railroad --elo $elo" "$railroad --elo $((elo - 200))" --opening-moves 2
      done
      ;;
    *) echo "there is no match called $name" >&2 && exit 2 ;;
  esac
done
