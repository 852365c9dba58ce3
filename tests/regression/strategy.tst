# The claims of docs/strategy.md, in its order.

# The rim
newgame first=rail
play a2w-b2e
10 threats rail
#? [.*"encloses":\["a1","b1"\].*]
position rr1 turn=rail rail_board=d4n-e4e,f4w-f5n,e6w-f6s rail_hand=12,13,14,25,26,36,123456 road_hand=36
11 threats
#? [.*"threats":\[\{"captures":\[\],"encloses":\["e5"\].*]
loadsgf ../../docs/pictures/capture.sgf 5
12 threats rail
#? [.*"threats":\[\{"captures":\["a1n-b1e","a2s-b2n"\].*]

# A ladder
loadsgf ../../docs/pictures/ladder.sgf 2
20 threats rail
#? [.*"threats":\[\{"captures":\["e2ew-e3n"\].*]
loadsgf ../../docs/pictures/ladder.sgf 3
21 threats rail
#? [.*"threats":\[\]\}]
loadsgf ../../docs/pictures/ladder.sgf 4
22 threats rail
#? [.*"threats":\[\{"captures":\["e2ew-e3n"\].*]
23 solve
#? [B\+5 \S+ e6s-f6n]

# The tile that fits
loadsgf ../../docs/pictures/keeping.sgf
30 solve
#? [W\+2 e6\S+]
undo
play a2w-b2es
31 solve
#? [B\+1 e6\S+ a1w-b1ne]

# Packing
loadsgf ../../docs/pictures/packing.sgf
40 solve
#? [W\+1 a5\S+]
undo
play d5w-d6e
41 solve
#? [B\+2 a5\S+ e6\S+]

# Copying
newgame size=5x4 first=rail
play c2w-c3e
50 is_legal road c2w-c3e
#? [false]
loadsgf ../../docs/pictures/copier.sgf 21
51 status
#? [turn rail]
52 final_score
#? [0]
play e1esw-e2nw
53 position
#? [.* road_board= .*]
