#!/usr/bin/env bash
# Builds a small app on the npm tarball with today's Vite, webpack, esbuild and Next.js, outside the
# checkout. Each plays a move in Chromium, in development and built. It takes a few minutes.
# Usage: scripts/checks/bundlers.sh FOLDER-WITH-THE-TARBALL
set -euo pipefail
tarball=$(realpath "${1:?give a folder}"/railroad-engine-*.tgz)
CHECKOUT=$(cd "$(dirname "$0")/../.." && pwd)
export CHECKOUT NEXT_TELEMETRY_DISABLED=1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cp -r "$CHECKOUT"/tests/bundlers/* .
npm install --silent "$tarball"
npm list
node --test --test-reporter=spec bundlers.test.js
