#!/usr/bin/env bash
# Follows docs/engine.md: runs its commands, and makes its change to the starter engine.
# Usage: RAILROAD=BUILD scripts/checks/guide.sh
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
cp "${RAILROAD:?name the build}" "$scratch/bin/railroad"
# The block of Python takes the place of the lines from OPTIONS to the end of `choose`.
awk '
  $0 == "```python" { print "cat >change <<\\END" }
  $0 == "```" && kind == "```python" { print "END\nsed -i -e \"/^    return best$/r change\" -e \"/^OPTIONS/,/^    return best$/d\" bot.py" }
  /^```/ { kind = $0; next }
  kind == "```sh" || kind == "```python"' docs/engine.md >"$scratch/steps"

cd "$scratch"
PATH=$scratch/bin:$PATH bash -e -o pipefail steps >output 2>errors || { cat output errors && exit 1; }
grep -E "^  link|^SPRT" output
[ "$(grep -c "H1 accepted" output)" = 2 ]
