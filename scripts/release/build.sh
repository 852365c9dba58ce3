#!/usr/bin/env bash
# Makes an archive and its checksum for each system of the release, or for those named. It runs on
# x86-64 Debian or Ubuntu with micromamba, and installs what else it needs.
# Usage: scripts/release/build.sh OUT [TARGET...]
set -euo pipefail
mkdir -p "${1:?give a folder}"
out=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/../.."

HOST=x86_64-unknown-linux-gnu
[ $# -gt 0 ] || set -- $HOST aarch64-unknown-linux-gnu x86_64-pc-windows-gnu x86_64-apple-darwin aarch64-apple-darwin
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

build() { scripts/release/cargo.sh "$1" build --quiet --release; }

# What all archives have. The paths are those of the source, so that the docs' links hold.
common=$scratch/common
mkdir -p "$common"/{man,completions}
cp --parents -r README.md CHANGELOG.md protocol.md docs scripts/bot.py scripts/bot.js scripts/examples/*.py tests/regression tests/expert-tactics.tst "$common"
build $HOST
railroad=target/cross/$HOST/release/railroad
"$railroad" man >"$common/man/railroad.1"
for subcommand in $("$railroad" --help | awk '/^Commands:/ { inside = 1; next } !NF { inside = 0 } inside && $1 != "help" { print $1 }'); do
  "$railroad" man "$subcommand" >"$common/man/railroad-$subcommand.1"
done
for pair in bash:railroad.bash elvish:railroad.elv fish:railroad.fish powershell:_railroad.ps1 zsh:_railroad; do
  "$railroad" completions "${pair%:*}" >"$common/completions/${pair#*:}"
done

for target; do
  name=railroad-$version-$target
  build "$target"
  cp -r "$common" "$scratch/$name"
  scripts/release/licences.py "$scratch/$name" "$target" railroad-engine
  if [[ $target == *windows* ]]; then
    cp "target/cross/$target/release/railroad.exe" "$scratch/$name"
    archive=$name.zip
    (cd "$scratch" && python3 -m zipfile --create "$out/$archive" "$name")
  else
    cp "target/cross/$target/release/railroad" "$scratch/$name"
    archive=$name.tar.gz
    tar --create --gzip --file "$out/$archive" --directory "$scratch" --sort=name --owner=0 --group=0 --numeric-owner "$name"
  fi
  (cd "$out" && sha256sum "$archive" | tee "$archive.sha256")
done
