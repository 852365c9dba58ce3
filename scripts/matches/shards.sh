#!/usr/bin/env bash
# Plays one match as N shards under GNU parallel, and merges them into DIR/all.
# Run it again to resume. For other machines, put --sshlogin and --workdir in
# $PARALLEL; they need `railroad`, the engines, and DIR on a shared disk.
# Usage: scripts/matches/shards.sh N DIR MATCH-ARGUMENT...
set -euo pipefail

railroad=${RAILROAD:-railroad}
count=${1:?give the number of shards}
folder=${2:?give a folder}
shift 2

seq "$count" | parallel --quote "$railroad" match "$@" --shard "{}/$count" --out "$folder/shard-{}" >&2
"$railroad" merge "$folder"/shard-* --out "$folder/all"
