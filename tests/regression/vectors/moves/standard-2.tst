# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=road
1 play road c10s-c11e  # Off the board
#? [?.*]
play road a3esw-a4new
2 play road a5ns-b5es  # Out of turn
#? [?.*]
play rail c1nsw-d1nes
3 play road pass  # A pass with a placement left
#? [?.*]
play road b3ew-b4new
4 play rail b6sw-c6nes  # No connection
#? [?.*]
play rail c2nsw-d2ns
5 play road a5esw-a6new  # The tile has been played
#? [?.*]
play road a2nw-b2nes
6 play rail d2sw-d3ew  # A cell is taken
#? [?.*]
play rail a5sw-a6new
7 play road e2sw-f2ne  # Its point faces a blank side
#? [?.*]
play road b5es-b6new
8 play rail e2w-e3w  # Its point faces a blank side
#? [?.*]
play rail a7nsw-b7ne
9 play road pass  # A pass with a placement left
#? [?.*]
play road c3sw-d3ns
10 play rail f9sw-g9es  # No connection
#? [?.*]
play rail a8es-a9nw
11 play road a10sw-a11nw  # Off the board
#? [?.*]
play road e1sw-f1es
12 play rail c2sw-d2n  # A cell is taken
#? [?.*]
play rail a1sw-b1ns
13 play rail c4nw-d4n  # Out of turn
#? [?.*]
play road g1sw-g2ew
14 play rail c7sw-d7nes  # The tile has been played
#? [?.*]
play rail c7ew-c8ne
15 play road e3w-e4e  # Its point faces a blank side
#? [?.*]
play road c9es-c10nw
16 play rail b6sw-c6e  # A cell is taken
#? [?.*]
play rail d8nw-e8ne
17 play road d4w-d5ew  # No connection
#? [?.*]
play road c4nw-d4es
18 play rail pass  # A pass with a placement left
#? [?.*]
play rail e9sw-e10ne
19 play road b9w-c9es  # In the opponent's territory
#? [?.*]
play road c5sw-d5s
20 play rail a10s-a11n  # Off the board
#? [?.*]
play rail f10w-g10ns
21 play road c9s-d9es  # In the opponent's territory
#? [?.*]
play road e3ew-e4ew
22 play rail f8sw-f9ne  # The tile has been played
#? [?.*]
play rail f2ew-f3ew
23 play road b8s-b9e  # In the opponent's territory
#? [?.*]
play road h2sw-j2e
24 play road k2ew-k3n  # Out of turn
#? [?.*]
play rail k1e-k2ew
25 play road b8s-b9ne  # In the opponent's territory
#? [?.*]
play road h1ns-j1e
26 play rail f10nw-g10n  # A cell is taken
#? [?.*]
play rail d7nw-e7n
27 play road b8w-b9w  # In the opponent's territory
#? [?.*]
play road f4w-g4es
28 play road g3sw-h3n  # Out of turn
#? [?.*]
play rail g9n-h9ns
29 play road c9ns-d9s  # In the opponent's territory
#? [?.*]
play road h4sw-h5e
30 play rail b8esw-b9ne  # The tile has been played
#? [?.*]
play rail f8nw-g8s
31 play road a10s-b10ne  # In the opponent's territory
#? [?.*]
play road j5w-k5e
32 play rail h3n-j3e  # In the opponent's territory
#? [?.*]
play rail h8n-j8ne
33 play road j10w-k10s  # No connection
#? [?.*]
play road k7e-k8ew
34 play rail a10es-a11n  # Off the board
#? [?.*]
play rail j9s-k9ne
35 play road h3sw-j3n  # Its point faces a blank side
#? [?.*]
play road c6nw-d6n
36 play rail pass  # A pass with a placement left
#? [?.*]
play rail g7nw-h7e
37 play road b8s-b9e  # In the opponent's territory
#? [?.*]
play road c2sw-d2n
38 play rail f2s-f3w  # In the opponent's territory
#? [?.*]
play rail f6s-f7e
39 play road d2ns-e2s  # A cell is taken
#? [?.*]
play road f5ns-g5s
40 play rail pass  # A pass with a placement left
#? [?.*]
play rail c9s-c10n
41 play road f2sw-f3nw  # The tile has been played
#? [?.*]
play road j6s-j7w
42 play rail a10n-b10n  # No connection
#? [?.*]
play rail b8s-b9w
43 play road h3s-j3n  # Its point faces a blank side
#? [?.*]
play road g3n-h3s
44 play road a1s-b1n  # Out of turn
#? [?.*]
play rail d9e-d10e
45 play road a10s-b10n  # In the opponent's territory
#? [?.*]
play road f2e-f3w
46 play rail a10s-a11nw  # Off the board
#? [?.*]
play rail h10s-j10n
47 play road a10s-b10s  # In the opponent's territory
#? [?.*]
play road a1n-b1n
48 play rail c1w-d1ne  # In the opponent's territory
#? [?.*]
play rail a10sw-b10e
49 play road k2s-k3e  # No connection
#? [?.*]
play road k2w-k3n

# `railroad regress` judges each generated move by the rules.
newgame first=road
play road a3esw-a4new
play rail c1nsw-d1nes
play road b3ew-b4new
play rail c2nsw-d2ns
play road a2nw-b2nes
play rail a5sw-a6new
play road b5es-b6new
play rail a7nsw-b7ne
play road c3sw-d3ns
play rail a8es-a9nw
play road e1sw-f1es
play rail a1sw-b1ns
play road g1sw-g2ew
play rail c7ew-c8ne
play road c9es-c10nw
play rail d8nw-e8ne
play road c4nw-d4es
play rail e9sw-e10ne
play road c5sw-d5s
play rail f10w-g10ns
play road e3ew-e4ew
play rail f2ew-f3ew
play road h2sw-j2e
play rail k1e-k2ew
play road h1ns-j1e
play rail d7nw-e7n
play road f4w-g4es
play rail g9n-h9ns
play road h4sw-h5e
play rail f8nw-g8s
play road j5w-k5e
play rail h8n-j8ne
play road k7e-k8ew
play rail j9s-k9ne
play road c6nw-d6n
play rail g7nw-h7e
play road c2sw-d2n
play rail f6s-f7e
50 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=road
play road a3esw-a4new
play rail c1nsw-d1nes
play road b3ew-b4new
play rail c2nsw-d2ns
play road a2nw-b2nes
play rail a5sw-a6new
play road b5es-b6new
play rail a7nsw-b7ne
play road c3sw-d3ns
play rail a8es-a9nw
play road e1sw-f1es
play rail a1sw-b1ns
play road g1sw-g2ew
play rail c7ew-c8ne
play road c9es-c10nw
play rail d8nw-e8ne
play road c4nw-d4es
play rail e9sw-e10ne
play road c5sw-d5s
play rail f10w-g10ns
play road e3ew-e4ew
play rail f2ew-f3ew
play road h2sw-j2e
play rail k1e-k2ew
play road h1ns-j1e
play rail d7nw-e7n
play road f4w-g4es
play rail g9n-h9ns
play road h4sw-h5e
play rail f8nw-g8s
play road j5w-k5e
play rail h8n-j8ne
play road k7e-k8ew
play rail j9s-k9ne
play road c6nw-d6n
play rail g7nw-h7e
play road c2sw-d2n
play rail f6s-f7e
play road f5ns-g5s
play rail c9s-c10n
play road j6s-j7w
play rail b8s-b9w
play road g3n-h3s
play rail d9e-d10e
play road f2e-f3w
play rail h10s-j10n
play road a1n-b1n
play rail a10sw-b10e
51 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
