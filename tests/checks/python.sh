#!/usr/bin/env bash
# Installs a wheel in a fresh environment outside the checkout, and there runs its tests and examples,
# checks its types against the module, and tries the CI recipe of the docs.
# Usage: tests/checks/python.sh FOLDER-WITH-THE-WHEEL [PYTEST-ARGUMENT...]
set -euo pipefail
wheels=$(cd "${1:?give a folder}" && pwd)
shift
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python3 -m venv environment
export PATH=$scratch/environment/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
pip install --quiet --no-compile --requirement "$root/bindings/python/tests/requirements.txt"
mkdir vendor
find "$wheels" -name "railroad_engine-*linux*_$(uname -m).whl" ! -name "*musl*" -exec cp {} vendor ";"
(cd vendor && PIP_QUIET=1 sh -c "$(grep -m 1 '^pip install' "$root/docs/python.md")")
grep -q "^pyo3 " environment/lib/*/site-packages/railroad_engine-*.dist-info/licenses/licences/NOTICES.txt

settings=$root/bindings/python/pyproject.toml
mypy --config-file "$settings" --package railroad_engine
python -m mypy.stubtest --mypy-config-file "$settings" railroad_engine._native
pytest --quiet "$root/bindings/python/tests" "$@"
railroad regress environment/share/railroad/vectors | tail -n 1
"$root/tests/checks/ci-recipe.sh"
