#!/usr/bin/env bash
# Runs a cargo command for a system of the release, on x86-64 Debian or Ubuntu. It installs what that needs:
# the compiler from conda-forge and zig from PyPI under target/, and the rest with apt-get.
# The command `wheel` is `maturin build`.
# Usage: scripts/release/cargo.sh TARGET build|test|check|wheel [ARGUMENT...]
# The results are in target/cross/TARGET/.
set -euo pipefail
cd "$(dirname "$0")/../.."

# conda-forge has the standard library's source, and its builds for ARM and macOS, in this version.
VERSION=1.94.0
target=${1:?give a target}
command=${2:?give a cargo command}
shift 2
toolchains=${TOOLCHAINS:-$PWD/target/toolchains}
# A program's messages must not name the folders that it was built in.
prefixes="'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo', '--remap-path-prefix=$PWD=.'"
more=(--config "target.'cfg(all())'.rustflags=[$prefixes]")
export CARGO_PROFILE_RELEASE_LTO=true
# The settings below also reach the host's macros, so in one folder each build would outdate all others.
export CARGO_BUILD_BUILD_DIR=$PWD/target/cross/steps/$target-$command

if [[ $command == wheel || $target == *apple* ]]; then
  if [ ! -x "$toolchains/zig/bin/maturin" ]; then
    python3 -m venv "$toolchains/zig"
    "$toolchains/zig/bin/pip" install --quiet --disable-pip-version-check cargo-zigbuild==0.24.1 maturin==1.17.2 ziglang==0.15.2
  fi
  PATH=$toolchains/zig/bin:$PATH
fi

case $target in
  x86_64-unknown-linux-gnu)
    tools=$(scripts/release/toolchain.sh $VERSION)
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS="-C target-feature=+crt-static"
    ;;
  aarch64-unknown-linux-gnu)
    scripts/release/need.sh gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    tools=$(scripts/release/toolchain.sh $VERSION "$target")
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=$PWD/scripts/release/qemu.sh
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS="-C target-feature=+crt-static"
    ;;
  x86_64-unknown-linux-musl | aarch64-unknown-linux-musl)
    # Only for Alpine's wheels, whose module uses the system's C library.
    tools=$(scripts/release/rustup-toolchain.sh $VERSION "$target")
    more+=(--compatibility musllinux_1_2)
    ;;
  x86_64-pc-windows-gnu)
    scripts/release/need.sh gcc-mingw-w64-x86-64
    tools=$(scripts/release/rustup-toolchain.sh $VERSION "$target")
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=$PWD/scripts/release/wine.sh
    ;;
  x86_64-apple-darwin | aarch64-apple-darwin)
    tools=$(scripts/release/toolchain.sh $VERSION "$target")
    # Zig builds for no older system, and a wheel's name must say so.
    export MACOSX_DEPLOYMENT_TARGET=13.0
    # The compiler's warning that it finds no SDK does not matter.
    [ "$command" != build ] || command=zigbuild
    ;;
  wasm32-unknown-unknown)
    tools=$(scripts/release/toolchain.sh $VERSION "$target")
    # Every browser has had the vectors since 2023.
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
    ;;
  *) echo "the release has no build for $target" >&2 && exit 2 ;;
esac

run=(cargo "$command")
if [ "$command" = wheel ]; then
  run=(maturin build --manifest-path bindings/python/Cargo.toml)
  # Zig links against an old C library for Linux, and brings the libraries of macOS.
  [[ $target == *windows* ]] || more+=(--zig)
  unset CARGO_TARGET_{X86_64,AARCH64}_UNKNOWN_LINUX_GNU_{LINKER,RUSTFLAGS}
  export MATURIN_NO_MISSING_BUILD_BACKEND_WARNING=1
fi
PATH=$tools:$PATH CARGO_TARGET_DIR=$PWD/target/cross "${run[@]}" --locked --target "$target" "${more[@]}" "$@"
