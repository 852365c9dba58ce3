#!/usr/bin/env bash
# Plays and reviews a whole game on the static board: in Firefox, in WebKit, and in Chromium offline.
# Usage: scripts/checks/browsers.sh FOLDER-OF-THE-SITE
set -euo pipefail
SITE=$(cd "${1:?give a folder}" && pwd)
export SITE
cd "$(dirname "$0")/../.."

scripts/release/need.sh chromium-headless-shell firefox-esr webkit2gtk-driver xauth xvfb
driver=$PWD/target/toolchains/geckodriver
[ -d "$driver" ] || micromamba create --quiet --yes --prefix "$driver" --channel conda-forge geckodriver
PATH=$driver/bin:$PATH xvfb-run -a -s "-screen 0 1400x1000x24" node --test-reporter=spec tests/page/other-browsers.js
SIZE=10 node --test-reporter=spec tests/page/browser/site.test.js
