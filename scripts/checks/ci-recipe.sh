#!/usr/bin/env bash
# Checks our workflow and the one in docs/regression.md with actionlint, and runs the latter's
# steps in a project that has only the starter engine. With $RAILROAD set, that build
# stands in for the step that installs one.
# Usage: [RAILROAD=BUILD-OF-THIS-TREE] scripts/checks/ci-recipe.sh
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v actionlint >/dev/null; then
  prefix=$PWD/target/toolchains/actionlint
  [ -d "$prefix" ] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge actionlint
  PATH=$prefix/bin:$PATH
fi

actionlint .github/workflows/*.yml

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
project=$scratch/project
workflow=$project/.github/workflows/engine.yml
mkdir -p "$(dirname "$workflow")" "$project/railroad" "$scratch/bin"
awk '/^```/ { inside = $0 == "```yaml"; next } inside' docs/regression.md >"$workflow"
cp scripts/bot.py "$project"
# What checking out the submodule gives.
git archive HEAD | tar -x -C "$project/railroad"
[ -z "${RAILROAD:-}" ] || cp "$RAILROAD" "$scratch/bin/railroad"
export CARGO_INSTALL_ROOT=$scratch PATH=$scratch/bin:$PATH

cd "$project"
actionlint "$workflow"
mapfile -t steps < <(sed -n 's/^ *- run: //p' "$workflow")
[ ${#steps[@]} -gt 0 ]
for step in "${steps[@]}"; do
  if [[ -n ${RAILROAD:-} && $step == "cargo install"* ]]; then continue; fi
  bash -e -c "$step" >"$scratch/output" 2>&1 || { cat "$scratch/output" && echo "failed: $step" && exit 1; }
  echo "$step: $(tail -n 1 "$scratch/output")"
done
