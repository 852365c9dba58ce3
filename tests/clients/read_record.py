"""Reads a record with sgfmill, and prints its length and result.

Usage: python3 tests/clients/read_record.py RECORD.sgf
"""

import sys
from pathlib import Path

from sgfmill import sgf_grammar


def main() -> None:
    root, *moves = sgf_grammar.parse_sgf_game(Path(sys.argv[1]).read_bytes()).sequence
    if root["GM"] != [b"Rail/Road"] or not all("B" in node or "W" in node for node in moves):
        sys.exit("this is not a record of Rail/Road moves")
    print(f"{len(moves)} moves, result {root['RE'][0].decode()}")


if __name__ == "__main__":
    main()
