#!/usr/bin/env bash
# Unpacks the archives for Linux and Windows, and uses each as a person would: under qemu or Wine if need be.
# All must print one `bench` signature, and report each other's matches alike.
# Usage: scripts/release/try.sh OUT
set -euo pipefail
out=$(cd "${1:?give the folder of the archives}" && pwd)
release=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd "$out" && sha256sum --check --quiet ./*.sha256)
SYSTEMS=(x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu)

# It takes the place of the shell, so that a signal reaches the program.
become() {
  cd "$scratch/$1"/railroad-*
  case $1 in
    aarch64-*) exec "$release/qemu.sh" ./railroad "${@:2}" ;;
    *windows*) exec "$release/wine.sh" railroad.exe "${@:2}" ;;
    *) exec ./railroad "${@:2}" ;;
  esac
}
on() { (become "$@"); }

for system in "${SYSTEMS[@]}"; do
  echo "== $system"
  mkdir "$scratch/$system"
  case $system in
    *windows*) python3 -m zipfile --extract "$out"/*"$system.zip" "$scratch/$system" ;;
    *) tar --extract --file "$out"/*"$system.tar.gz" --directory "$scratch/$system" ;;
  esac
  { seq 100 | sed 's/.*/genmove/' && echo status; } | on "$system" --level 7 | grep '^= over'
  on "$system" regress tests/regression/vectors | tail -n 1
  on "$system" bench | tee "$scratch/bench"
  grep signature "$scratch/bench" >>"$scratch/signatures"

  run=$scratch/$system/run
  match=(match -e './railroad --level 3' -e './railroad --level 2' --games 600 --concurrency 2 --out ../run --json)
  become "$system" "${match[@]}" >/dev/null 2>&1 &
  referee=$!
  until [ -f "$run/games/000010.sgf" ]; do kill -0 $referee && sleep 0.01; done
  kill -KILL $referee
  wait $referee 2>/dev/null || true
  # Wine needs a moment to let go of a dead program's lock.
  sleep 1
  on "$system" "${match[@]}" 2>"$scratch/errors" | grep -o '"forfeits":0,"games":600' | head -n 1
  grep -E '^resuming: ([0-9]{1,2}|[1-5][0-9]{2}) of 600' "$scratch/errors"
done

[ "$(sort -u "$scratch/signatures" | wc -l)" = 1 ]
for origin in "${SYSTEMS[@]}"; do
  for system in "${SYSTEMS[@]}"; do
    on "$system" report "../../$origin/run" | tee "$scratch/report" | cksum
    grep -q 'games 600' "$scratch/report"
  done | uniq >"$scratch/reports"
  [ "$(wc -l <"$scratch/reports")" = 1 ]
done
echo "All have the same signature, and report each other's matches alike."
