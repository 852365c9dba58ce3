#!/usr/bin/env bash
# Runs a Windows program under Wine, whose files are kept in target/wine.
# Usage: scripts/release/wine.sh PROGRAM.exe [ARGUMENT...]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

export WINEPREFIX=$root/target/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
if [ ! -d "$WINEPREFIX" ]; then
  "$root/scripts/release/need.sh" gcc-mingw-w64-x86-64 wine wine64
  mkdir -p "$WINEPREFIX"
  wineboot --init </dev/null >/dev/null 2>&1
fi
# Wine 8 lacks Windows 10's source of random bytes, and has the older one.
missing=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$missing" ] || x86_64-w64-mingw32-gcc -shared -o "$missing" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
# Wine's own services must not be started with the program's streams, which they would hold open.
wineserver --persistent=20 </dev/null >/dev/null 2>&1 && wine cmd /c exit </dev/null >/dev/null 2>&1
exec wine "$@"
