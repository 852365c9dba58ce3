#!/usr/bin/env bash
# A quick part of the tests for Windows under Wine, and for aarch64 under qemu.
# Usage: RAILROAD=BUILD-OF-THIS-TREE tests/checks/foreign.sh [windows] [arm]
set -euo pipefail
cd "$(dirname "$0")/../.."

# These do little work, so building them quickly matters more than running them quickly.
QUICK=(--quiet --no-default-features --config profile.dev.opt-level=0)

windows() {
  # As Git for Windows checks files out.
  rm -rf target/checkout
  git clone --quiet --config core.autocrlf=true . target/checkout
  if git -C target/checkout ls-files --eol | grep w/crlf; then exit 1; fi

  scripts/release/cargo.sh x86_64-pc-windows-gnu test "${QUICK[@]}" --features bot,referee --test integration -- \
    framing:: outputs:: the_console a_bare_name no_process_outlives a_fault_leaves regress_reports fills_the_cores \
    the_released_match_folders a_wrong_file a_supervisor
}

# Each form of the network's code must search as this machine does.
arm() {
  local target=aarch64-unknown-linux-gnu expected
  scripts/release/cargo.sh $target build "${QUICK[@]}" --features bot
  scripts/release/need.sh qemu-user
  local program=target/cross/$target/debug/railroad script=$'loadsgf docs/pictures/board.sgf 9\nevaluate 3'
  expected=$("$RAILROAD" --seed 1 <<<"$script")
  grep winrate <<<"$expected"
  for processor in cortex-a72 neoverse-n1; do
    [ "$(qemu-aarch64 -cpu $processor $program --seed 1 <<<"$script")" = "$expected" ]
  done
  "$RAILROAD" regress --strict -e "qemu-aarch64 $program" tests/regression/vectors/*.tst | tail -n 1
}

[ $# -gt 0 ] || set -- windows arm
for system; do
  case $system in
    windows) windows ;;
    arm) arm ;;
    *) echo "'$system' is not windows or arm" >&2 && exit 2 ;;
  esac
done
