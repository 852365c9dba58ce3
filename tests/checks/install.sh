#!/usr/bin/env bash
# Installs the committed tree in both ways that users do, from a git URL and from
# the packaged crate. Each binary must play a match and serve the board from
# another folder. Arguments go to `cargo install`; --debug makes it quicker.
set -euo pipefail
cd "$(dirname "$0")/../.."

repository=$PWD
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

install_as() {
  cargo install --quiet --locked --root "$scratch/$1" --target-dir "$repository/target" "${@:2}"
}

try_out() {
  local railroad=$scratch/$1/bin/railroad address
  "$railroad" match -e "$railroad --level 5" -e "$railroad --level 1" --games 2 --json 2>/dev/null | grep -q '"wins":2'
  "$railroad" gui --no-open --port 0 >"$1.address" 2>/dev/null &
  server=$!
  for _ in $(seq 100); do [ -s "$1.address" ] || sleep 0.1; done
  address=$(cat "$1.address")
  curl -fsS "${address}main.js" | grep 'new Study' >/dev/null
  curl -fsS -H 'Content-Type: application/json' -d '{"kind": "position", "line": {"rules": "size=5"}}' "${address}api/board" | grep 'size=5x5' >/dev/null
  kill "$server"
  server=
  echo "installed from $1: plays a match and serves the board"
}

install_as git --git "file://$repository" "$@"
cargo package --quiet --locked --no-verify --allow-dirty --target-dir "$scratch/packaging"
tar -xf "$scratch"/packaging/package/*.crate -C "$scratch"
install_as package --path "$scratch"/railroad-engine-* "$@"
rm -r "$scratch"/railroad-engine-*

cd "$scratch"
try_out git
try_out package
