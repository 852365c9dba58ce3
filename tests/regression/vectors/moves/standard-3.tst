# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail
1 play road e5w-e6ew  # Out of turn
#? [?.*]
play rail a1esw-a2new
2 play road pass  # A pass with a placement left
#? [?.*]
play road a6esw-a7new
3 play rail b6esw-b7new  # The tile has been played
#? [?.*]
play rail b1esw-b2ne
4 play road e4s-f4e  # No connection
#? [?.*]
play road a8nsw-b8ne
5 play rail b1esw-b2nw  # A cell is taken
#? [?.*]
play rail c1es-c2new
6 play road b6e-b7n  # Its point faces a blank side
#? [?.*]
play road b9sw-b10nw
7 play rail a9e-a10ne  # In the opponent's territory
#? [?.*]
play rail a3sw-a4ew
8 play road a10es-a11nw  # Off the board
#? [?.*]
play road a5ns-b5nes
9 play rail a9s-a10ew  # In the opponent's territory
#? [?.*]
play rail d1es-d2nw
10 play road c8esw-c9new  # The tile has been played
#? [?.*]
play road c5nw-d5nes
11 play rail a9sw-a10ne  # In the opponent's territory
#? [?.*]
play rail e1esw-e2ew
12 play road pass  # A pass with a placement left
#? [?.*]
play road b6ew-b7ew
13 play road c6ew-c7w  # Out of turn
#? [?.*]
play rail f1sw-g1ns
14 play road b9s-c9e  # A cell is taken
#? [?.*]
play road c6sw-d6ne
15 play rail f2s-f3n  # Its point faces a blank side
#? [?.*]
play rail b3sw-c3es
16 play road a10e-a11w  # Off the board
#? [?.*]
play road d3ew-d4nw
17 play rail d8sw-e8n  # No connection
#? [?.*]
play rail c7sw-c8ne
18 play road pass  # A pass with a placement left
#? [?.*]
play road e5nw-f5ns
19 play rail a9s-a10nw  # In the opponent's territory
#? [?.*]
play rail g2ns-h2s
20 play road j7s-k7ns  # No connection
#? [?.*]
play road d7sw-d8ne
21 play rail a9e-a10nw  # In the opponent's territory
#? [?.*]
play rail c9ns-d9e
22 play rail f2w-f3nw  # Out of turn
#? [?.*]
play road e6w-f6es
23 play rail e7w-f7es  # Its point faces a blank side
#? [?.*]
play rail c10ns-d10n
24 play road e4sw-f4nes  # The tile has been played
#? [?.*]
play road b4n-c4es
25 play rail e1w-f1n  # A cell is taken
#? [?.*]
play rail e8ew-e9ew
26 play road a10e-a11ne  # Off the board
#? [?.*]
play road e4s-f4ns
27 play rail a9e-a10ne  # In the opponent's territory
#? [?.*]
play rail g3s-h3ne
28 play road j5ns-k5e  # No connection
#? [?.*]
play road f2w-f3nw
29 play rail a9s-a10n  # In the opponent's territory
#? [?.*]
play rail j3w-k3es
30 play road h1n-j1ns  # In the opponent's territory
#? [?.*]
play road g6nw-h6n
31 play rail pass  # A pass with a placement left
#? [?.*]
play rail f9sw-f10e
32 play road f2w-f3e  # A cell is taken
#? [?.*]
play road h7s-j7ne
33 play rail g4nsw-h4nes  # The tile has been played
#? [?.*]
play rail j8s-k8es
34 play rail g9w-g10nw  # Out of turn
#? [?.*]
play road k6s-k7ew
35 play rail k5n-l5n  # Off the board
#? [?.*]
play rail k4es-k5n
36 play road f7s-g7n  # Its point faces a blank side
#? [?.*]
play road h4ns-j4s
37 play rail c7e-c8n  # In the opponent's territory
#? [?.*]
play rail h5sw-j5s
38 play road h1n-j1e  # In the opponent's territory
#? [?.*]
play road j8sw-k8e
39 play rail k2n-l2n  # Off the board
#? [?.*]
play rail g4w-g5e
40 play road pass  # A pass with a placement left
#? [?.*]
play road e7w-e8w
41 play rail h8e-h9n  # In the opponent's territory
#? [?.*]
play rail k1w-k2n
42 play road c8s-c9w  # Its point faces a blank side
#? [?.*]
play road a9s-a10n
43 play road c7e-c8w  # Out of turn
#? [?.*]
play rail j1e-j2w
44 play road f8s-g8e  # No connection
#? [?.*]
play road h8e-h9w
45 play rail e3w-f3e  # A cell is taken
#? [?.*]
play rail pass
46 play road c9sw-d9nes  # The tile has been played
#? [?.*]
play road c9w-d9s
47 play rail g9e-g10n  # In the opponent's territory
#? [?.*]
play rail pass
48 play road g10w-h10n  # No connection
#? [?.*]
play road c7e-c8n
49 play rail g8e-g9e  # In the opponent's territory
#? [?.*]
play rail pass
50 play road h4n-j4s  # A cell is taken
#? [?.*]
play road f7n-g7s

# `railroad regress` judges each generated move by the rules.
newgame first=rail
play rail a1esw-a2new
play road a6esw-a7new
play rail b1esw-b2ne
play road a8nsw-b8ne
play rail c1es-c2new
play road b9sw-b10nw
play rail a3sw-a4ew
play road a5ns-b5nes
play rail d1es-d2nw
play road c5nw-d5nes
play rail e1esw-e2ew
play road b6ew-b7ew
play rail f1sw-g1ns
play road c6sw-d6ne
play rail b3sw-c3es
play road d3ew-d4nw
play rail c7sw-c8ne
play road e5nw-f5ns
play rail g2ns-h2s
play road d7sw-d8ne
play rail c9ns-d9e
play road e6w-f6es
play rail c10ns-d10n
play road b4n-c4es
play rail e8ew-e9ew
play road e4s-f4ns
play rail g3s-h3ne
play road f2w-f3nw
play rail j3w-k3es
play road g6nw-h6n
play rail f9sw-f10e
play road h7s-j7ne
play rail j8s-k8es
play road k6s-k7ew
51 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail
play rail a1esw-a2new
play road a6esw-a7new
play rail b1esw-b2ne
play road a8nsw-b8ne
play rail c1es-c2new
play road b9sw-b10nw
play rail a3sw-a4ew
play road a5ns-b5nes
play rail d1es-d2nw
play road c5nw-d5nes
play rail e1esw-e2ew
play road b6ew-b7ew
play rail f1sw-g1ns
play road c6sw-d6ne
play rail b3sw-c3es
play road d3ew-d4nw
play rail c7sw-c8ne
play road e5nw-f5ns
play rail g2ns-h2s
play road d7sw-d8ne
play rail c9ns-d9e
play road e6w-f6es
play rail c10ns-d10n
play road b4n-c4es
play rail e8ew-e9ew
play road e4s-f4ns
play rail g3s-h3ne
play road f2w-f3nw
play rail j3w-k3es
play road g6nw-h6n
play rail f9sw-f10e
play road h7s-j7ne
play rail j8s-k8es
play road k6s-k7ew
play rail k4es-k5n
play road h4ns-j4s
play rail h5sw-j5s
play road j8sw-k8e
play rail g4w-g5e
play road e7w-e8w
play rail k1w-k2n
play road a9s-a10n
play rail j1e-j2w
play road h8e-h9w
52 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail
play rail a1esw-a2new
play road a6esw-a7new
play rail b1esw-b2ne
play road a8nsw-b8ne
play rail c1es-c2new
play road b9sw-b10nw
play rail a3sw-a4ew
play road a5ns-b5nes
play rail d1es-d2nw
play road c5nw-d5nes
play rail e1esw-e2ew
play road b6ew-b7ew
play rail f1sw-g1ns
play road c6sw-d6ne
play rail b3sw-c3es
play road d3ew-d4nw
play rail c7sw-c8ne
play road e5nw-f5ns
play rail g2ns-h2s
play road d7sw-d8ne
play rail c9ns-d9e
play road e6w-f6es
play rail c10ns-d10n
play road b4n-c4es
play rail e8ew-e9ew
play road e4s-f4ns
play rail g3s-h3ne
play road f2w-f3nw
play rail j3w-k3es
play road g6nw-h6n
play rail f9sw-f10e
play road h7s-j7ne
play rail j8s-k8es
play road k6s-k7ew
play rail k4es-k5n
play road h4ns-j4s
play rail h5sw-j5s
play road j8sw-k8e
play rail g4w-g5e
play road e7w-e8w
play rail k1w-k2n
play road a9s-a10n
play rail j1e-j2w
play road h8e-h9w
play rail pass
play road c9w-d9s
play rail pass
play road c7e-c8n
play rail pass
53 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
