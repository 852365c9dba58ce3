# For any engine: it must take a game's moves, refuse illegal ones, and generate legal ones.
newgame first=rail connect=own
1 play rail b10w-b11ew  # Off the board
#? [?.*]
play rail e1nsw-f1nes
2 play road d1w-e1ne  # A cell is taken
#? [?.*]
play road j1nsw-k1es
3 play road h2nw-j2es  # Out of turn
#? [?.*]
play rail d1es-d2new
4 play road pass  # A pass with a placement left
#? [?.*]
play road h1esw-h2new
5 play rail c1ew-c2nw  # Its point faces a blank side
#? [?.*]
play rail e2nsw-f2ns
6 play road e3ns-f3s  # It connects only to the opponent
#? [?.*]
play road h3ns-j3nes
7 play rail j8nw-k8nes  # No connection
#? [?.*]
play rail e3sw-e4new
8 play road h4esw-h5ew  # The tile has been played
#? [?.*]
play road j4ns-k4ne
9 play rail j5sw-j6nw  # It connects only to the opponent
#? [?.*]
play rail d3es-d4nw
10 play road f3s-g3ns  # It connects only to the opponent
#? [?.*]
play road j5sw-k5nes
11 play rail g3sw-g4ew  # No connection
#? [?.*]
play rail e5es-e6ne
12 play road k3w-l3n  # Off the board
#? [?.*]
play road j6nw-k6es
13 play rail e1s-f1ns  # A cell is taken
#? [?.*]
play rail e7es-e8ew
14 play road b1s-c1es  # Its point faces a blank side
#? [?.*]
play road h5ew-h6ew
15 play rail pass  # A pass with a placement left
#? [?.*]
play rail c8ns-d8es
16 play rail b7n-c7ns  # Out of turn
#? [?.*]
play road g5e-g6ne
17 play rail d5esw-d6ne  # The tile has been played
#? [?.*]
play rail c9s-c10nw
18 play road f3s-g3s  # It connects only to the opponent
#? [?.*]
play road g7es-g8nw
19 play rail h7w-j7n  # It connects only to the opponent
#? [?.*]
play rail f7w-f8nw
20 play road pass  # A pass with a placement left
#? [?.*]
play road g9s-g10nw
21 play rail b10ew-b11ew  # Off the board
#? [?.*]
play rail f9s-f10n
play road pass
22 play rail j7s-k7ns  # No connection
#? [?.*]
play rail d5sw-d6ne
play road pass
23 play rail f6sw-f7w  # A cell is taken
#? [?.*]
play rail g1ew-g2ew
play road pass
24 play rail d10ns-e10e  # Its point faces a blank side
#? [?.*]
play rail c1sw-c2e
play road pass
25 play rail c7nsw-d7ne  # The tile has been played
#? [?.*]
play rail f3s-f4ew
play road pass
26 play rail g4nsw-h4nes  # The tile has been played
#? [?.*]
play rail h1w-h2ew
play road pass
27 play rail j8e-j9w  # No connection
#? [?.*]
play rail j2w-k2es
play road pass
28 play rail pass  # A pass with a placement left
#? [?.*]
play rail f5ew-f6w
play road pass
29 play rail g8s-g9w  # Its point faces a blank side
#? [?.*]
play rail c6e-c7ne
play road pass
30 play rail f7sw-g7n  # A cell is taken
#? [?.*]
play rail g4sw-h4n
play road pass
31 play rail b10e-b11w  # Off the board
#? [?.*]
play rail c4s-c5e
play road pass
32 play rail pass  # A pass with a placement left
#? [?.*]
play rail b3w-c3n
play road pass
33 play rail b8w-b9e  # Its point faces a blank side
#? [?.*]
play rail g5s-h5s
play road pass
34 play rail d5e-d6w  # A cell is taken
#? [?.*]
play rail b9w-b10e
play road pass
35 play rail j10s-k10n  # No connection
#? [?.*]
play rail b1e-b2w

# `railroad regress` judges each generated move by the rules.
newgame first=rail connect=own
play rail e1nsw-f1nes
play road j1nsw-k1es
play rail d1es-d2new
play road h1esw-h2new
play rail e2nsw-f2ns
play road h3ns-j3nes
play rail e3sw-e4new
play road j4ns-k4ne
play rail d3es-d4nw
play road j5sw-k5nes
play rail e5es-e6ne
play road j6nw-k6es
play rail e7es-e8ew
play road h5ew-h6ew
play rail c8ns-d8es
play road g5e-g6ne
play rail c9s-c10nw
play road g7es-g8nw
play rail f7w-f8nw
play road g9s-g10nw
play rail f9s-f10n
36 genmove road
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail connect=own
play rail e1nsw-f1nes
play road j1nsw-k1es
play rail d1es-d2new
play road h1esw-h2new
play rail e2nsw-f2ns
play road h3ns-j3nes
play rail e3sw-e4new
play road j4ns-k4ne
play rail d3es-d4nw
play road j5sw-k5nes
play rail e5es-e6ne
play road j6nw-k6es
play rail e7es-e8ew
play road h5ew-h6ew
play rail c8ns-d8es
play road g5e-g6ne
play rail c9s-c10nw
play road g7es-g8nw
play rail f7w-f8nw
play road g9s-g10nw
play rail f9s-f10n
play road pass
play rail d5sw-d6ne
play road pass
play rail g1ew-g2ew
play road pass
37 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
newgame first=rail connect=own
play rail e1nsw-f1nes
play road j1nsw-k1es
play rail d1es-d2new
play road h1esw-h2new
play rail e2nsw-f2ns
play road h3ns-j3nes
play rail e3sw-e4new
play road j4ns-k4ne
play rail d3es-d4nw
play road j5sw-k5nes
play rail e5es-e6ne
play road j6nw-k6es
play rail e7es-e8ew
play road h5ew-h6ew
play rail c8ns-d8es
play road g5e-g6ne
play rail c9s-c10nw
play road g7es-g8nw
play rail f7w-f8nw
play road g9s-g10nw
play rail f9s-f10n
play road pass
play rail d5sw-d6ne
play road pass
play rail g1ew-g2ew
play road pass
play rail c1sw-c2e
play road pass
play rail f3s-f4ew
play road pass
play rail h1w-h2ew
play road pass
play rail j2w-k2es
play road pass
play rail f5ew-f6w
play road pass
play rail c6e-c7ne
play road pass
play rail g4sw-h4n
play road pass
play rail c4s-c5e
play road pass
play rail b3w-c3n
play road pass
play rail g5s-h5s
play road pass
play rail b9w-b10e
play road pass
38 genmove rail
#? [(?i)pass|[a-k]\d+[nesw]*-[a-k]\d+[nesw]*]
