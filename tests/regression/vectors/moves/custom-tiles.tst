# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail size=7 tiles=36,36,36,63,1,156,26,26,13,13,123456,123456,41
1 play rail a7esw-a8  # Off the board
#? [?.*]
play rail g5esw-g6new
2 play road f6nsw-g6  # A cell is taken
#? [?.*]
play road e1nsw-f1nes
3 play rail pass  # A pass with a placement left
#? [?.*]
play rail e2nsw-f2nes
4 play rail f5s-f6e  # Out of turn
#? [?.*]
play road d1esw-d2new
5 play rail b2nsw-c2nes  # The tile has been played
#? [?.*]
play rail b1-c1nes
6 play road a2-b2nes  # Its point faces a blank side
#? [?.*]
play road d3s-d4w
7 play rail b4w-c4s  # No connection
#? [?.*]
play rail f4w-f5e
8 play road b5n-c5s  # No connection
#? [?.*]
play road c2esw-c3
9 play rail pass  # A pass with a placement left
#? [?.*]
play rail g3e-g4n
10 play road b2esw-b3new  # The tile has been played
#? [?.*]
play road a2w-b2e
11 play rail b1w-c1n  # In the opponent's territory
#? [?.*]
play rail e6w-f6e
12 play road g2w-h2e  # Off the board
#? [?.*]
play road c6w-d6e
13 play rail b1s-c1e  # In the opponent's territory
#? [?.*]
play rail g1s-g2w
14 play road a3w-b3e  # Its point faces a blank side
#? [?.*]
play road b5w-b6e
15 play rail b1w-c1e  # In the opponent's territory
#? [?.*]
play rail b4w-c4e
16 play rail e3s-e4e  # Out of turn
#? [?.*]
play road e3s-e4n
17 play rail b5-b6e  # A cell is taken
#? [?.*]
play rail a4s-a5e
18 play road a3s-b3e  # Its point faces a blank side
#? [?.*]
play road a3n-b3e
19 play rail b1w-c1e  # In the opponent's territory
#? [?.*]
play rail d5w-e5s
20 play rail f7-g7s  # Out of turn
#? [?.*]
play road f7-g7s
21 play rail b1w-c1e  # In the opponent's territory
#? [?.*]
play rail pass
22 play road e2n-f2e  # A cell is taken
#? [?.*]
play road b1n-c1e

# `railroad regress` judges each generated move by the rules.
newgame first=rail size=7 tiles=36,36,36,63,1,156,26,26,13,13,123456,123456,41
play rail g5esw-g6new
play road e1nsw-f1nes
play rail e2nsw-f2nes
play road d1esw-d2new
play rail b1-c1nes
play road d3s-d4w
play rail f4w-f5e
play road c2esw-c3
play rail g3e-g4n
play road a2w-b2e
play rail e6w-f6e
play road c6w-d6e
23 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail size=7 tiles=36,36,36,63,1,156,26,26,13,13,123456,123456,41
play rail g5esw-g6new
play road e1nsw-f1nes
play rail e2nsw-f2nes
play road d1esw-d2new
play rail b1-c1nes
play road d3s-d4w
play rail f4w-f5e
play road c2esw-c3
play rail g3e-g4n
play road a2w-b2e
play rail e6w-f6e
play road c6w-d6e
play rail g1s-g2w
play road b5w-b6e
play rail b4w-c4e
play road e3s-e4n
play rail a4s-a5e
play road a3n-b3e
play rail d5w-e5s
play road f7-g7s
24 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail size=7 tiles=36,36,36,63,1,156,26,26,13,13,123456,123456,41
play rail g5esw-g6new
play road e1nsw-f1nes
play rail e2nsw-f2nes
play road d1esw-d2new
play rail b1-c1nes
play road d3s-d4w
play rail f4w-f5e
play road c2esw-c3
play rail g3e-g4n
play road a2w-b2e
play rail e6w-f6e
play road c6w-d6e
play rail g1s-g2w
play road b5w-b6e
play rail b4w-c4e
play road e3s-e4n
play rail a4s-a5e
play road a3n-b3e
play rail d5w-e5s
play road f7-g7s
play rail pass
25 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
