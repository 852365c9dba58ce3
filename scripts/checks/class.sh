#!/usr/bin/env bash
# Runs the commands of docs/class.md on a small class, in which one engine cannot start, and one
# resigns if it can see or change anything outside its folder.
# Usage (Linux, with bubblewrap, and Python and Node in /usr/bin): RAILROAD=BUILD scripts/checks/class.sh
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/{bin,submissions/{ann,"Bo O'Neil",broken,curious}}
cp "${RAILROAD:?name the build}" "$scratch/bin/railroad"
cp scripts/bot.py "$scratch/submissions/ann"
cp scripts/bot.js "$scratch/submissions/Bo O'Neil"
echo 'def (' >"$scratch/submissions/broken/bot.py"
is_free="os.path.exists('$scratch/class.toml') or os.access('.', os.W_OK)"
sed "s/^import math/import math, os/; s|return str(tile or \"pass\")|return 'resign' if $is_free else str(tile or 'pass')|" \
  scripts/bot.py >"$scratch/submissions/curious/bot.py"
awk '/^```/ { inside = $0 == "```sh"; next } inside' docs/class.md | sed 's/^games = 20/games = 2/' >"$scratch/steps"

cd "$scratch"
export PATH=$scratch/bin:$PATH
sh -e steps >report 2>errors || { cat errors && exit 1; }
grep "broken.*SyntaxError" report
grep -F "Bo O'Neil</b> wins" table.html | head -n 1
railroad report run --json | python3 -c '
import json, sys
report = json.load(sys.stdin)
assert (report["games"], report["forfeits"]) == (56, 0), report
assert [one["elo"] for one in report["ratings"] if one["anchor"]] == [1500, 1200, 900, 600, 300]
assert all(one["cpu_seconds"] > 0 for one in report["engines"] if one["name"] in ("ann", "curious"))'
# Outside its container the curious one does get out.
railroad match -e railroad -e "python3 submissions/curious/bot.py" --games 1 --playouts 1 2>&1 | grep "forfeits: resignation"
