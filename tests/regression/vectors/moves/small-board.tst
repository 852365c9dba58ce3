# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail size=6
1 play road b2ns-c2nes  # Out of turn
#? [?.*]
play rail f3esw-f4new
2 play road a6sw-a7ne  # Off the board
#? [?.*]
play road a5esw-a6new
3 play rail pass  # A pass with a placement left
#? [?.*]
play rail b6nsw-c6ns
4 play road f1esw-f2new  # The tile has been played
#? [?.*]
play road b5sw-c5nes
5 play rail d6nw-e6n  # Its point faces a blank side
#? [?.*]
play rail f1es-f2ne
6 play road f3sw-f4ew  # A cell is taken
#? [?.*]
play road d5sw-d6new
7 play rail d2es-d3nw  # No connection
#? [?.*]
play rail e3es-e4new
8 play road d1w-e1es  # Its point faces a blank side
#? [?.*]
play road e6nw-f6ne
9 play rail b6nw-c6s  # In the opponent's territory
#? [?.*]
play rail c4nw-d4nes
10 play road c6ew-c7n  # Off the board
#? [?.*]
play road a4nsw-b4ns
11 play rail b6n-c6s  # In the opponent's territory
#? [?.*]
play rail a2ew-a3nw
12 play road pass  # A pass with a placement left
#? [?.*]
play road b2es-b3nw
13 play rail b6s-c6ns  # In the opponent's territory
#? [?.*]
play rail d2ew-d3ne
14 play road c1sw-c2n  # No connection
#? [?.*]
play road c1sw-c2ew
15 play rail d1e-d2w  # In the opponent's territory
#? [?.*]
play rail pass
16 play road a2es-a3new  # The tile has been played
#? [?.*]
play road b6n-c6ne
17 play rail c3sw-c4ne  # In the opponent's territory
#? [?.*]
play rail pass
18 play road b6nw-c6s  # A cell is taken
#? [?.*]
play road a2ew-a3ew
19 play rail d1w-d2nw  # In the opponent's territory
#? [?.*]
play rail pass
20 play road e3e-e4nw  # No connection
#? [?.*]
play road d1es-d2ew
21 play rail e1s-e2w  # In the opponent's territory
#? [?.*]
play rail pass
22 play road b4s-c4es  # A cell is taken
#? [?.*]
play road c4nw-d4es
23 play rail e1s-e2ew  # In the opponent's territory
#? [?.*]
play rail pass
24 play road e2sw-f2nes  # The tile has been played
#? [?.*]
play road e1sw-f1e
25 play rail e4w-e5n  # In the opponent's territory
#? [?.*]
play rail pass
26 play road e5w-f5e  # Its point faces a blank side
#? [?.*]
play road a1w-b1es
27 play rail c3s-d3n  # In the opponent's territory
#? [?.*]
play rail pass
28 play road pass  # A pass with a placement left
#? [?.*]
play road e4nw-f4n
29 play rail e2ew-e3ew  # In the opponent's territory
#? [?.*]
play rail pass
30 play road f5s-g5s  # Off the board
#? [?.*]
play road c3ns-d3n
31 play rail e2w-e3ew  # In the opponent's territory
#? [?.*]
play rail pass
32 play road f5s-g5e  # Off the board
#? [?.*]
play road e2ew-e3n
33 play rail e5ns-f5n  # In the opponent's territory
#? [?.*]
play rail pass
34 play road pass  # A pass with a placement left
#? [?.*]
play road f2ew-f3e
35 play rail e5s-f5ns  # In the opponent's territory
#? [?.*]
play rail pass
36 play road e5n-f5n  # Its point faces a blank side
#? [?.*]
play road e5sw-f5n

# `railroad regress` judges each generated move by the rules.
newgame first=rail size=6
play rail f3esw-f4new
play road a5esw-a6new
play rail b6nsw-c6ns
play road b5sw-c5nes
play rail f1es-f2ne
play road d5sw-d6new
play rail e3es-e4new
play road e6nw-f6ne
play rail c4nw-d4nes
play road a4nsw-b4ns
play rail a2ew-a3nw
play road b2es-b3nw
play rail d2ew-d3ne
play road c1sw-c2ew
37 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail size=6
play rail f3esw-f4new
play road a5esw-a6new
play rail b6nsw-c6ns
play road b5sw-c5nes
play rail f1es-f2ne
play road d5sw-d6new
play rail e3es-e4new
play road e6nw-f6ne
play rail c4nw-d4nes
play road a4nsw-b4ns
play rail a2ew-a3nw
play road b2es-b3nw
play rail d2ew-d3ne
play road c1sw-c2ew
play rail pass
play road b6n-c6ne
play rail pass
play road a2ew-a3ew
play rail pass
38 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail size=6
play rail f3esw-f4new
play road a5esw-a6new
play rail b6nsw-c6ns
play road b5sw-c5nes
play rail f1es-f2ne
play road d5sw-d6new
play rail e3es-e4new
play road e6nw-f6ne
play rail c4nw-d4nes
play road a4nsw-b4ns
play rail a2ew-a3nw
play road b2es-b3nw
play rail d2ew-d3ne
play road c1sw-c2ew
play rail pass
play road b6n-c6ne
play rail pass
play road a2ew-a3ew
play rail pass
play road d1es-d2ew
play rail pass
play road c4nw-d4es
play rail pass
play road e1sw-f1e
play rail pass
play road a1w-b1es
play rail pass
play road e4nw-f4n
play rail pass
play road c3ns-d3n
play rail pass
play road e2ew-e3n
play rail pass
play road f2ew-f3e
play rail pass
39 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
