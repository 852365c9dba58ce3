#!/usr/bin/env bash
# Builds the engine for aarch64 Linux, and runs it under qemu: the regression games
# must pass, and `bench` must give the signature that it gives on this machine.
# It needs micromamba, and Debian's qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross.
# Usage: [RAILROAD=BUILD-OF-THIS-TREE] scripts/checks/aarch64.sh
set -euo pipefail
cd "$(dirname "$0")/../.."

VERSION=1.90
TARGET=aarch64-unknown-linux-gnu
railroad=${RAILROAD:-target/release/railroad}
[ -n "${RAILROAD:-}" ] || cargo build --quiet --release

tools=$(scripts/checks/toolchain.sh $VERSION $TARGET)
PATH=$tools:$PATH CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
  cargo build --quiet --locked --release --no-default-features --features bot \
  --target $TARGET --target-dir target/rust-$VERSION
emulated=(qemu-aarch64 -L /usr/aarch64-linux-gnu "target/rust-$VERSION/$TARGET/release/railroad")

"$railroad" regress --strict --timeout 600000 -e "${emulated[*]}" tests/regression
here=$("$railroad" bench | grep signature)
there=$("${emulated[@]}" bench | grep signature)
echo "here: $here; on aarch64: $there"
[ "$here" = "$there" ]
