#!/usr/bin/env bash
# Plays a game through @sabaki/gtp, has sgfmill read its record back, and pandas its analysis.
# Needs `npm ci --prefix tests` and `pip install -r tests/requirements.txt`.
# Usage: tests/clients/run.sh RAILROAD
set -euo pipefail

here=$(dirname "$0")
record=$(mktemp)
trap 'rm -f "$record" "$record.jsonl"' EXIT

played=$(node "$here/sabaki.js" "${1:?give the path of railroad}" "$record")
read_back=$(python3 "$here/read_record.py" "$record")
echo "@sabaki/gtp: $played"
echo "sgfmill:     $read_back"
[ "${played%%,*},${played##*,}" = "$read_back" ]

"$1" analyze "$record" --playouts 20 >"$record.jsonl"
analysed=$(python3 "$here/read_analysis.py" "$record.jsonl")
echo "pandas:      $analysed"
[ "$analysed" = "${played%%,*}, $((${played%% *} + 1)) positions" ]
