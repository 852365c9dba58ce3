#!/usr/bin/env bash
# Tries the archive and the wheel for the system that it runs on. It needs Python, and on Windows Git's bash.
# Usage: scripts/release/try-natively.sh OUT TARGET
set -euo pipefail
out=$(cd "${1:?give the folder of the archives and wheels}" && pwd)
signature=$(grep -o -E -m 1 'signature [0-9a-f]{16}' "$(dirname "$0")/../../tests/integration/bot/mod.rs")
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT
cd "$scratch"

case ${2:?give the target} in
  *windows*) python -m zipfile --extract "$out"/*"$2.zip" . ;;
  *) tar -xf "$out"/*"$2.tar.gz" ;;
esac
python -m venv environment
PATH=$scratch/environment/bin:$scratch/environment/Scripts:$PATH
python -m pip install --quiet numpy
python -m pip install --quiet --no-index --find-links "$out" railroad-engine

cd railroad-*
ls LICENSE-MIT LICENSE-APACHE NOTICES.txt
# The archive's program, and the wheel's.
for program in ./railroad railroad; do
  $program bench | grep "$signature"
  $program regress tests/regression/vectors | tail -n 1
  $program match -e "$program --level 5" -e "$program --level 1" --games 2 --json | grep -o '"wins":2' | head -n 1
done
python -c '
from railroad_engine import Bot, Game
game = Game("size=6")
game.push(Bot(level=5).choose(game))
assert game.turn == "road"'
