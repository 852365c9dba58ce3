#!/usr/bin/env bash
# Prints the folder of a Rust compiler from conda-forge, with the standard library
# of each further target, or its source for the target `source`. It is installed under target/ the first time.
# Usage: scripts/release/toolchain.sh VERSION [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/../.."

version=${1:?give a version, such as 1.89}
shift
prefix=${TOOLCHAINS:-$PWD/target/toolchains}/$version
packages=("rust=$version")
missing=
[ -x "$prefix/bin/rustc" ] || missing=yes
for target; do
  if [ "$target" = source ]; then package=rust-src folder=src; else package=rust-std-$target folder=$target; fi
  packages+=("$package=$version")
  [ -d "$prefix/lib/rustlib/$folder" ] || missing=yes
done

if [ -n "$missing" ]; then
  command -v micromamba >/dev/null || { echo "this needs micromamba, for conda-forge's Rust" >&2 && exit 2; }
  if [ -d "$prefix/conda-meta" ]; then action=install; else action=create; fi
  micromamba "$action" --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]}" >&2
fi
echo "$prefix/bin"
