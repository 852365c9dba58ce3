# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail edges=adjacent
1 play road b1nsw-c1nes  # Out of turn
#? [?.*]
play rail a2esw-a3new
2 play road pass  # A pass with a placement left
#? [?.*]
play road g1nsw-h1nes
3 play rail f2nsw-g2nes  # The tile has been played
#? [?.*]
play rail a4sw-b4nes
4 play road d9sw-d10nw  # No connection
#? [?.*]
play road e1nw-f1nes
5 play rail f1ew-f2n  # A cell is taken
#? [?.*]
play rail b2sw-b3new
6 play road c2nw-d2n  # Its point faces a blank side
#? [?.*]
play road f2ns-g2nes
7 play rail b4s-b5n  # A cell is taken
#? [?.*]
play rail c3esw-c4ew
8 play road g7w-h7ne  # No connection
#? [?.*]
play road f3sw-g3nes
9 play road d3e-d4w  # Out of turn
#? [?.*]
play rail c1sw-c2n
10 play road a1n-b1n  # In the opponent's territory
#? [?.*]
play road h2es-h3ew
11 play rail pass  # A pass with a placement left
#? [?.*]
play rail d3sw-d4nw
12 play road a1ns-b1e  # In the opponent's territory
#? [?.*]
play road j3nw-k3es
13 play rail j1nw-k1s  # In the opponent's territory
#? [?.*]
play rail a5nw-b5ns
14 play road k2ns-l2es  # Off the board
#? [?.*]
play road a6nw-b6ns
15 play rail h4nsw-j4ns  # The tile has been played
#? [?.*]
play rail d2ns-e2ne
16 play road k2n-l2ne  # Off the board
#? [?.*]
play road a7sw-b7es
17 play rail c6ew-c7e  # Its point faces a blank side
#? [?.*]
play rail d5sw-d6ne
18 play road a1ns-b1s  # In the opponent's territory
#? [?.*]
play road c7sw-d7ne
19 play rail j2ns-k2ns  # In the opponent's territory
#? [?.*]
play rail d8sw-e8ne
20 play road a1nw-b1n  # In the opponent's territory
#? [?.*]
play road e6ew-e7ew
21 play road f4n-g4s  # Out of turn
#? [?.*]
play rail e9ns-f9ns
22 play road f5ew-f6nw  # The tile has been played
#? [?.*]
play road e10n-f10ns
23 play rail pass  # A pass with a placement left
#? [?.*]
play rail f8nw-g8n
24 play road j7e-j8ew  # No connection
#? [?.*]
play road f6sw-g6e
25 play rail g7s-h7n  # Its point faces a blank side
#? [?.*]
play rail c8e-c9nw
26 play road f7sw-f8n  # A cell is taken
#? [?.*]
play road c10s-d10ns
27 play rail j1sw-j2e  # In the opponent's territory
#? [?.*]
play rail g9es-g10n
28 play road k2n-l2e  # Off the board
#? [?.*]
play road c5w-c6ne
29 play rail j2w-k2ns  # In the opponent's territory
#? [?.*]
play rail a9w-b9e
30 play road k2nw-l2n  # Off the board
#? [?.*]
play road e5s-f5ne
31 play rail f8w-g8n  # A cell is taken
#? [?.*]
play rail e10n-f10ns
32 play road h5s-j5es  # No connection
#? [?.*]
play road g4sw-g5w
33 play road d3w-e3es  # Out of turn
#? [?.*]
play rail h9sw-h10e
34 play road pass  # A pass with a placement left
#? [?.*]
play road f7w-g7ns
35 play rail j10nw-k10n  # The tile has been played
#? [?.*]
play rail h8ns-j8e
36 play road h4nw-j4e  # Its point faces a blank side
#? [?.*]
play road h4sw-j4s
37 play rail j2w-k2n  # In the opponent's territory
#? [?.*]
play rail k7e-k8ew
38 play road c10s-d10s  # In the opponent's territory
#? [?.*]
play road h7nw-j7e
39 play rail k5s-k6w  # No connection
#? [?.*]
play rail h6sw-j6s
40 play road c3e-c4n  # Its point faces a blank side
#? [?.*]
play road j5n-k5e
41 play rail j2n-k2n  # In the opponent's territory
#? [?.*]
play rail j10w-k10s
42 play rail j9s-k9n  # Out of turn
#? [?.*]
play road d4w-e4n
43 play rail k9n-l9s  # Off the board
#? [?.*]
play rail j9s-k9n
44 play road j1nsw-k1ne  # The tile has been played
#? [?.*]
play road j1w-k1e
45 play rail pass  # A pass with a placement left
#? [?.*]
play rail c10s-d10s
46 play road h2s-j2n  # A cell is taken
#? [?.*]
play road j2s-k2n
47 play rail d1e-d2n  # In the opponent's territory
#? [?.*]
play rail pass
48 play road b4nw-c4e  # The tile has been played
#? [?.*]
play road d2n-e2s
49 play rail d5s-d6w  # In the opponent's territory
#? [?.*]
play rail pass
50 play road a2w-a3w  # No connection
#? [?.*]
play road d3s-e3s

# `railroad regress` judges each generated move by the rules.
newgame first=rail edges=adjacent
play rail a2esw-a3new
play road g1nsw-h1nes
play rail a4sw-b4nes
play road e1nw-f1nes
play rail b2sw-b3new
play road f2ns-g2nes
play rail c3esw-c4ew
play road f3sw-g3nes
play rail c1sw-c2n
play road h2es-h3ew
play rail d3sw-d4nw
play road j3nw-k3es
play rail a5nw-b5ns
play road a6nw-b6ns
play rail d2ns-e2ne
play road a7sw-b7es
play rail d5sw-d6ne
play road c7sw-d7ne
play rail d8sw-e8ne
play road e6ew-e7ew
play rail e9ns-f9ns
play road e10n-f10ns
play rail f8nw-g8n
play road f6sw-g6e
play rail c8e-c9nw
play road c10s-d10ns
play rail g9es-g10n
play road c5w-c6ne
play rail a9w-b9e
play road e5s-f5ne
play rail e10n-f10ns
play road g4sw-g5w
play rail h9sw-h10e
play road f7w-g7ns
play rail h8ns-j8e
play road h4sw-j4s
play rail k7e-k8ew
play road h7nw-j7e
51 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail edges=adjacent
play rail a2esw-a3new
play road g1nsw-h1nes
play rail a4sw-b4nes
play road e1nw-f1nes
play rail b2sw-b3new
play road f2ns-g2nes
play rail c3esw-c4ew
play road f3sw-g3nes
play rail c1sw-c2n
play road h2es-h3ew
play rail d3sw-d4nw
play road j3nw-k3es
play rail a5nw-b5ns
play road a6nw-b6ns
play rail d2ns-e2ne
play road a7sw-b7es
play rail d5sw-d6ne
play road c7sw-d7ne
play rail d8sw-e8ne
play road e6ew-e7ew
play rail e9ns-f9ns
play road e10n-f10ns
play rail f8nw-g8n
play road f6sw-g6e
play rail c8e-c9nw
play road c10s-d10ns
play rail g9es-g10n
play road c5w-c6ne
play rail a9w-b9e
play road e5s-f5ne
play rail e10n-f10ns
play road g4sw-g5w
play rail h9sw-h10e
play road f7w-g7ns
play rail h8ns-j8e
play road h4sw-j4s
play rail k7e-k8ew
play road h7nw-j7e
play rail h6sw-j6s
play road j5n-k5e
play rail j10w-k10s
play road d4w-e4n
play rail j9s-k9n
play road j1w-k1e
play rail c10s-d10s
play road j2s-k2n
52 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail edges=adjacent
play rail a2esw-a3new
play road g1nsw-h1nes
play rail a4sw-b4nes
play road e1nw-f1nes
play rail b2sw-b3new
play road f2ns-g2nes
play rail c3esw-c4ew
play road f3sw-g3nes
play rail c1sw-c2n
play road h2es-h3ew
play rail d3sw-d4nw
play road j3nw-k3es
play rail a5nw-b5ns
play road a6nw-b6ns
play rail d2ns-e2ne
play road a7sw-b7es
play rail d5sw-d6ne
play road c7sw-d7ne
play rail d8sw-e8ne
play road e6ew-e7ew
play rail e9ns-f9ns
play road e10n-f10ns
play rail f8nw-g8n
play road f6sw-g6e
play rail c8e-c9nw
play road c10s-d10ns
play rail g9es-g10n
play road c5w-c6ne
play rail a9w-b9e
play road e5s-f5ne
play rail e10n-f10ns
play road g4sw-g5w
play rail h9sw-h10e
play road f7w-g7ns
play rail h8ns-j8e
play road h4sw-j4s
play rail k7e-k8ew
play road h7nw-j7e
play rail h6sw-j6s
play road j5n-k5e
play rail j10w-k10s
play road d4w-e4n
play rail j9s-k9n
play road j1w-k1e
play rail c10s-d10s
play road j2s-k2n
play rail pass
play road d2n-e2s
play rail pass
53 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
