#!/usr/bin/env bash
# Checks our workflow and the one in docs/regression.md with actionlint, and runs the latter's
# steps in a project that has only the starter engine. python.sh calls it, in an environment with the wheel.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v actionlint >/dev/null; then
  prefix=$PWD/target/toolchains/actionlint
  [ -d "$prefix" ] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge actionlint
  PATH=$prefix/bin:$PATH
fi

actionlint .github/workflows/*.yml

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
workflow=$project/.github/workflows/engine.yml
mkdir -p "$(dirname "$workflow")"
awk '/^```/ { inside = $0 == "```yaml"; next } inside' docs/regression.md >"$workflow"
cp scripts/bot.py "$project"

cd "$project"
actionlint "$workflow"
mapfile -t steps < <(sed -n 's/^ *- run: //p' "$workflow")
[ ${#steps[@]} -gt 0 ]
for step in "${steps[@]}"; do
  bash -e -c "$step" >output 2>&1 || { cat output && echo "failed: $step" && exit 1; }
  echo "$step: $(tail -n 1 output)"
done
