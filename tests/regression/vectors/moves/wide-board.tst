# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail size=9x5
1 play rail a5esw-a6new  # Off the board
#? [?.*]
play rail f5nsw-g5nes
2 play road pass  # A pass with a placement left
#? [?.*]
play road e1nsw-f1nes
3 play rail h4esw-h5new  # The tile has been played
#? [?.*]
play rail f4nsw-g4ns
4 play road f4sw-g4ne  # A cell is taken
#? [?.*]
play road g1nsw-h1ns
5 play rail h3s-h4ew  # Its point faces a blank side
#? [?.*]
play rail d5nsw-e5ne
6 play rail d3w-d4ne  # Out of turn
#? [?.*]
play road d1es-d2new
7 play rail h2w-j2e  # No connection
#? [?.*]
play rail c1esw-c2ne
8 play road d4sw-e4ns  # Its point faces a blank side
#? [?.*]
play road e2sw-e3new
9 play rail e4e-e5n  # A cell is taken
#? [?.*]
play rail d4nw-e4es
10 play road h5ew-h6n  # Off the board
#? [?.*]
play road c3nw-d3es
11 play rail pass  # A pass with a placement left
#? [?.*]
play rail c4es-c5ew
12 play road a4es-a5nw  # No connection
#? [?.*]
play road a3sw-b3ne
13 play rail b2n-c2e  # In the opponent's territory
#? [?.*]
play rail b4es-b5ne
14 play road b2sw-c2nes  # The tile has been played
#? [?.*]
play road f3sw-g3es
15 play rail c1sw-c2e  # In the opponent's territory
#? [?.*]
play rail h4es-h5nw
16 play rail h3n-j3ns  # Out of turn
#? [?.*]
play road h2es-h3ew
17 play rail b2w-c2e  # In the opponent's territory
#? [?.*]
play rail j3sw-j4ew
18 play road c1es-c2ew  # The tile has been played
#? [?.*]
play road j1ew-j2ew
19 play rail b2w-c2ne  # In the opponent's territory
#? [?.*]
play rail pass
20 play road g2es-g3n  # A cell is taken
#? [?.*]
play road a1ew-a2ne
21 play rail b2w-c2s  # In the opponent's territory
#? [?.*]
play rail pass
22 play road c1sw-c2n  # Its point faces a blank side
#? [?.*]
play road f2ns-g2n
23 play rail a4w-a5nw  # No connection
#? [?.*]
play rail pass
24 play road pass  # A pass with a placement left
#? [?.*]
play road b1sw-c1e
25 play rail b2s-c2e  # In the opponent's territory
#? [?.*]
play rail pass
26 play road a4e-a5e  # Its point faces a blank side
#? [?.*]
play road b2n-c2es

# `railroad regress` judges each generated move by the rules.
newgame first=rail size=9x5
play rail f5nsw-g5nes
play road e1nsw-f1nes
play rail f4nsw-g4ns
play road g1nsw-h1ns
play rail d5nsw-e5ne
play road d1es-d2new
play rail c1esw-c2ne
play road e2sw-e3new
play rail d4nw-e4es
play road c3nw-d3es
play rail c4es-c5ew
play road a3sw-b3ne
play rail b4es-b5ne
play road f3sw-g3es
play rail h4es-h5nw
play road h2es-h3ew
27 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail size=9x5
play rail f5nsw-g5nes
play road e1nsw-f1nes
play rail f4nsw-g4ns
play road g1nsw-h1ns
play rail d5nsw-e5ne
play road d1es-d2new
play rail c1esw-c2ne
play road e2sw-e3new
play rail d4nw-e4es
play road c3nw-d3es
play rail c4es-c5ew
play road a3sw-b3ne
play rail b4es-b5ne
play road f3sw-g3es
play rail h4es-h5nw
play road h2es-h3ew
play rail j3sw-j4ew
play road j1ew-j2ew
28 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail size=9x5
play rail f5nsw-g5nes
play road e1nsw-f1nes
play rail f4nsw-g4ns
play road g1nsw-h1ns
play rail d5nsw-e5ne
play road d1es-d2new
play rail c1esw-c2ne
play road e2sw-e3new
play rail d4nw-e4es
play road c3nw-d3es
play rail c4es-c5ew
play road a3sw-b3ne
play rail b4es-b5ne
play road f3sw-g3es
play rail h4es-h5nw
play road h2es-h3ew
play rail j3sw-j4ew
play road j1ew-j2ew
play rail pass
play road a1ew-a2ne
play rail pass
play road f2ns-g2n
play rail pass
play road b1sw-c1e
play rail pass
29 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
