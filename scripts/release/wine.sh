#!/usr/bin/env bash
# Runs a Windows program under Wine, whose files are kept in target/wine.
# Usage: scripts/release/wine.sh PROGRAM.exe [ARGUMENT...]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

export WINEPREFIX=$root/target/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
if [ ! -d "$WINEPREFIX" ]; then
  "$root/scripts/release/need.sh" wine wine64
  mkdir -p "$WINEPREFIX"
  wineboot --init </dev/null >/dev/null 2>&1
fi
# Wine's own services must not be started with the program's streams, which they would hold open.
wineserver --persistent=20 </dev/null >/dev/null 2>&1 && wine cmd /c exit </dev/null >/dev/null 2>&1
exec wine "$@"
