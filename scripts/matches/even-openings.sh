#!/usr/bin/env bash
# Prints a file for `railroad match --openings`: of TRIES random two-move openings,
# those in which the bot gives each side 40 to 60%. About one in seven is kept.
# Usage: scripts/matches/even-openings.sh [TRIES]
set -euo pipefail

seq "${1:-1500}" |
  awk '{ print "newgame first=rail seed=" $1 "\ngenmove\ngenmove\nevaluate 3000" }' |
  "${RAILROAD:-railroad}" --level 1 |
  awk '$2 == "info" && $8 >= 4000 && $8 <= 6000 { print first, second } $1 == "=" { first = second; second = $2 }'
