#!/usr/bin/env bash
# Plays the working tree against a git revision until it is clear whether it is
# stronger. Exits with 0 only if it is. Further arguments go to `railroad match`.
# Usage: [BOUNDS=0,20] [MOVETIME=20] [GAMES=20000] scripts/sprt.sh REVISION [ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/.."

revision=${1:?give a revision, such as HEAD}
shift
old=$(scripts/measure/build-revision.sh "$revision")
cargo build --quiet --release
# A copy, so that building during the match does not change a contestant.
new=$(mktemp target/railroad-new.XXXXXX)
trap 'rm -f "$new"' EXIT
install target/release/railroad "$new"

limit="--movetime ${MOVETIME:-20}"
"$new" match -e "$new $limit" --name "working tree" -e "'$old' $limit" --name "$revision" \
  --games "${GAMES:-20000}" --sprt "${BOUNDS:-0,20}" --concurrency "$(getconf _NPROCESSORS_ONLN)" "$@"
