"""Reads the output of `railroad analyze` with pandas, as protocol.md shows, and prints its size.

Usage: python3 tests/clients/read_analysis.py POSITIONS.jsonl
"""

import sys

import pandas


def main() -> None:
    positions = pandas.read_json(sys.argv[1], lines=True)
    if not positions.winrate.between(0, 1).all():
        sys.exit("a win rate is missing or out of range")
    print(f"{positions.move_number.max()} moves, {len(positions)} positions")


if __name__ == "__main__":
    main()
