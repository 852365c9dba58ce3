#!/usr/bin/env bash
# Writes the files that are made from others: the types of the JSON for the page, TypeScript and Python, the
# page's limits, and its copy of docs/strategy.md.
# With --check it writes nothing, and fails if a file differs. It needs the tools that .ci/run installs.
# Usage: scripts/generate/all.sh [--check]
set -euo pipefail
cd "$(dirname "$0")/../.."
PATH=$PWD/target/venv/bin:$PWD/tests/node_modules/.bin:$PATH
NOTE="Made from the Rust source by scripts/generate/all.sh. Do not edit."

schema() { cargo run --quiet --all-features --example schema -- "$1"; }
tidy() { prettier --config tests/prettier.config.js --parser typescript --object-wrap collapse; }
typescript() {
  schema "$1" | json2ts --unreachableDefinitions --no-additionalProperties --bannerComment "// $NOTE" |
    # It notes in each comment where in the schema the type stood.
    perl -0pe 's/^ *\*( This interface was referenced.*| via the .*| @m..Items.*|)\n//gm; s/^ *\/\*\*\n *\*\/\n//gm;
      s/\/\*\*\n *\* (.*)\n *\*\//\/** $1 *\//g' | tidy
}
limits() { printf '// %s\n\nexport const LIMITS = %s;\n' "$NOTE" "$(schema limits)" | tidy; }
python() {
  schema packages | datamodel-codegen --input-file-type jsonschema --output-model-type typing.TypedDict \
    --target-python-version 3.10 --skip-root-model --use-schema-description --use-field-description \
    --use-single-line-docstring --formatters builtin --custom-file-header "\"\"\"The types of results. $NOTE\"\"\"" |
    # The package depends on nothing, so only a type checker may import typing_extensions.
    ruff check --quiet --config tests/pyproject.toml --extend-select TC002 --unsafe-fixes --fix-only \
      --config 'lint.flake8-type-checking.exempt-modules = ["typing"]' --stdin-filename results.py |
    ruff format --config tests/pyproject.toml --stdin-filename results.py
}

mode=${1:-}
keep() {
  local file=$1 text
  text=$("${@:2}")
  if [ "$mode" = --check ]; then diff -u "$file" - <<<"$text"; else echo "$text" >"$file"; fi
}
keep src/web/page/model/types.d.ts typescript page
keep src/web/page/model/limits.js limits
keep bindings/js/lib/results.ts typescript packages
keep bindings/python/railroad_engine/results.py python
keep src/web/page/strategy.html node scripts/generate/strategy.mjs "${NOTE/the Rust source/docs/strategy.md}"
