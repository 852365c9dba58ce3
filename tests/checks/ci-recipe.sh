#!/usr/bin/env bash
# Checks our workflow and the one that `railroad new` writes with actionlint, and runs the latter's steps:
# on the first commit, and after a change that weakens the starter. python.sh calls it, with the wheel's program on the path.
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
railroad new "$project"
workflow=$project/.github/workflows/engine.yml

cd "$project"
actionlint "$workflow"
mapfile -t steps < <(sed -n 's/^ *- run: //p' "$workflow")
[ ${#steps[@]} -gt 0 ]
export GITHUB_STEP_SUMMARY=$project/summary

commit() { git add bot.py && git -c user.name=check -c user.email=check@example.com commit --quiet --message "$1"; }

run() { bash -e -o pipefail -c "$1" >output 2>&1; }

git init --quiet
commit "The starter"
for step in "${steps[@]}"; do
  run "$step" || { cat output && echo "failed: $step" && exit 1; }
done
grep -E "tests of play|H1 accepted" summary

git worktree remove --force base
sed -i 's/value = len(tile.digits)/value = -len(tile.digits)/' bot.py
commit "Play the least valuable tiles first"
run "${steps[-2]}"
if run "${steps[-1]}"; then echo "a weaker engine has passed" && exit 1; fi
grep "H0 accepted" summary
