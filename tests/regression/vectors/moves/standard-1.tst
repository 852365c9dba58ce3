# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail
1 play rail k9w-l9s  # Off the board
#? [?.*]
play rail k1esw-k2new
2 play rail h1nw-j1nes  # Out of turn
#? [?.*]
play road c1nsw-d1nes
3 play rail e8sw-f8es  # No connection
#? [?.*]
play rail k3esw-k4ne
4 play road pass  # A pass with a placement left
#? [?.*]
play road c2nsw-d2es
5 play rail j4ew-j5new  # Its point faces a blank side
#? [?.*]
play rail e1esw-e2nw
6 play road d3nsw-e3nes  # The tile has been played
#? [?.*]
play road a2sw-b2nes
7 play rail e1w-f1e  # A cell is taken
#? [?.*]
play rail j1esw-j2ew
8 play rail k5es-k6e  # Out of turn
#? [?.*]
play road k5esw-k6ew
9 play rail a1n-b1e  # In the opponent's territory
#? [?.*]
play rail h1es-h2ew
10 play road pass  # A pass with a placement left
#? [?.*]
play road c3ns-d3ne
11 play rail a1nw-b1e  # In the opponent's territory
#? [?.*]
play rail f1nw-g1ns
12 play road k7sw-k8ne  # Its point faces a blank side
#? [?.*]
play road c4sw-d4es
13 play rail a1w-b1es  # In the opponent's territory
#? [?.*]
play rail g2sw-g3ne
14 play road j4n-k4ne  # A cell is taken
#? [?.*]
play road a4sw-b4e
15 play rail e7ew-e8n  # No connection
#? [?.*]
play rail g4ns-h4ns
16 play road a1sw-b1ns  # The tile has been played
#? [?.*]
play road h6ns-j6es
17 play rail a1ns-b1e  # In the opponent's territory
#? [?.*]
play rail f2es-f3nw
18 play road f4es-f5n  # The tile has been played
#? [?.*]
play road h7ns-j7ns
19 play rail a1sw-b1e  # In the opponent's territory
#? [?.*]
play rail e3es-e4ne
20 play road a3s-b3e  # Its point faces a blank side
#? [?.*]
play road j4s-j5ne
21 play rail a3s-b3es  # In the opponent's territory
#? [?.*]
play rail d5n-e5es
22 play road pass  # A pass with a placement left
#? [?.*]
play road g8nw-h8es
23 play road c6ns-d6s  # Out of turn
#? [?.*]
play rail f4w-f5ew
24 play road c9es-c10e  # No connection
#? [?.*]
play road g9es-g10nw
25 play rail f10e-f11w  # Off the board
#? [?.*]
play rail g5w-h5ns
26 play road e3s-e4e  # A cell is taken
#? [?.*]
play road f7es-f8e
27 play rail f10es-f11n  # Off the board
#? [?.*]
play rail c6w-d6es
28 play rail b6ew-b7w  # Out of turn
#? [?.*]
play road h3n-j3ns
29 play rail h9w-h10nw  # In the opponent's territory
#? [?.*]
play rail a6sw-b6e
30 play road d1sw-d2e  # In the opponent's territory
#? [?.*]
play road e10s-f10ne
31 play rail e6s-e7n  # Its point faces a blank side
#? [?.*]
play rail e6s-f6ns
32 play road e9nw-f9ns  # The tile has been played
#? [?.*]
play road d9n-e9n
33 play rail f5w-f6e  # A cell is taken
#? [?.*]
play rail c10n-d10s
34 play road pass  # A pass with a placement left
#? [?.*]
play road g6e-g7ew
35 play rail b8n-c8e  # No connection
#? [?.*]
play rail d2e-d3ne
36 play road a5nw-b5n  # In the opponent's territory
#? [?.*]
play road j8ns-k8e
37 play rail j9s-k9ne  # In the opponent's territory
#? [?.*]
play rail c4sw-d4s
38 play road b7w-c7n  # No connection
#? [?.*]
play road j9s-k9es
39 play rail c2e-c3e  # Its point faces a blank side
#? [?.*]
play rail b4es-b5w
40 play road j5n-k5s  # A cell is taken
#? [?.*]
play road h9w-h10ne
41 play rail pass  # A pass with a placement left
#? [?.*]
play rail a4e-a5n
42 play road j10w-j11n  # Off the board
#? [?.*]
play road j10w-k10s
43 play rail b3nsw-c3es  # The tile has been played
#? [?.*]
play rail a3s-b3n
44 play road a1s-a2n  # In the opponent's territory
#? [?.*]
play road pass
45 play rail a7n-b7n  # No connection
#? [?.*]
play rail a2n-b2n
46 play road c1w-d1e  # In the opponent's territory
#? [?.*]
play road pass
47 play rail a7s-a8e  # Its point faces a blank side
#? [?.*]
play rail c2s-c3n
48 play road b1w-c1n  # In the opponent's territory
#? [?.*]
play road pass
49 play rail h1n-j1e  # A cell is taken
#? [?.*]
play rail c1n-d1e

# `railroad regress` judges each generated move by the rules.
newgame first=rail
50 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail
play rail k1esw-k2new
play road c1nsw-d1nes
play rail k3esw-k4ne
play road c2nsw-d2es
play rail e1esw-e2nw
play road a2sw-b2nes
play rail j1esw-j2ew
play road k5esw-k6ew
play rail h1es-h2ew
play road c3ns-d3ne
play rail f1nw-g1ns
play road c4sw-d4es
51 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail
play rail k1esw-k2new
play road c1nsw-d1nes
play rail k3esw-k4ne
play road c2nsw-d2es
play rail e1esw-e2nw
play road a2sw-b2nes
play rail j1esw-j2ew
play road k5esw-k6ew
play rail h1es-h2ew
play road c3ns-d3ne
play rail f1nw-g1ns
play road c4sw-d4es
play rail g2sw-g3ne
play road a4sw-b4e
play rail g4ns-h4ns
play road h6ns-j6es
play rail f2es-f3nw
play road h7ns-j7ns
play rail e3es-e4ne
play road j4s-j5ne
play rail d5n-e5es
play road g8nw-h8es
play rail f4w-f5ew
play road g9es-g10nw
play rail g5w-h5ns
play road f7es-f8e
play rail c6w-d6es
play road h3n-j3ns
play rail a6sw-b6e
play road e10s-f10ne
play rail e6s-f6ns
play road d9n-e9n
play rail c10n-d10s
52 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail
play rail k1esw-k2new
play road c1nsw-d1nes
play rail k3esw-k4ne
play road c2nsw-d2es
play rail e1esw-e2nw
play road a2sw-b2nes
play rail j1esw-j2ew
play road k5esw-k6ew
play rail h1es-h2ew
play road c3ns-d3ne
play rail f1nw-g1ns
play road c4sw-d4es
play rail g2sw-g3ne
play road a4sw-b4e
play rail g4ns-h4ns
play road h6ns-j6es
play rail f2es-f3nw
play road h7ns-j7ns
play rail e3es-e4ne
play road j4s-j5ne
play rail d5n-e5es
play road g8nw-h8es
play rail f4w-f5ew
play road g9es-g10nw
play rail g5w-h5ns
play road f7es-f8e
play rail c6w-d6es
play road h3n-j3ns
play rail a6sw-b6e
play road e10s-f10ne
play rail e6s-f6ns
play road d9n-e9n
play rail c10n-d10s
play road g6e-g7ew
play rail d2e-d3ne
play road j8ns-k8e
play rail c4sw-d4s
play road j9s-k9es
play rail b4es-b5w
play road h9w-h10ne
play rail a4e-a5n
play road j10w-k10s
play rail a3s-b3n
53 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail
play rail k1esw-k2new
play road c1nsw-d1nes
play rail k3esw-k4ne
play road c2nsw-d2es
play rail e1esw-e2nw
play road a2sw-b2nes
play rail j1esw-j2ew
play road k5esw-k6ew
play rail h1es-h2ew
play road c3ns-d3ne
play rail f1nw-g1ns
play road c4sw-d4es
play rail g2sw-g3ne
play road a4sw-b4e
play rail g4ns-h4ns
play road h6ns-j6es
play rail f2es-f3nw
play road h7ns-j7ns
play rail e3es-e4ne
play road j4s-j5ne
play rail d5n-e5es
play road g8nw-h8es
play rail f4w-f5ew
play road g9es-g10nw
play rail g5w-h5ns
play road f7es-f8e
play rail c6w-d6es
play road h3n-j3ns
play rail a6sw-b6e
play road e10s-f10ne
play rail e6s-f6ns
play road d9n-e9n
play rail c10n-d10s
play road g6e-g7ew
play rail d2e-d3ne
play road j8ns-k8e
play rail c4sw-d4s
play road j9s-k9es
play rail b4es-b5w
play road h9w-h10ne
play rail a4e-a5n
play road j10w-k10s
play rail a3s-b3n
play road pass
play rail a2n-b2n
play road pass
play rail c2s-c3n
play road pass
54 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
