# Tactics that the bot must get right. Any move that achieves the aim passes.
set_option playouts 3000

# Take a capture: rail's line lacks one tile to enclose eleven points.
position rr1 turn=rail rail_board=a3w-b3e,c2s-c3w road_board=a1nsw-b1nes,a2nsw-b2ns rail_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346 road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346
genmove rail
1 captured road
#? [12345 123456]

# Stop one: the same position, with road to move.
position rr1 turn=road rail_board=a3w-b3e,c2s-c3w road_board=a1nsw-b1nes,a2nsw-b2ns rail_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346 road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346
genmove road
genmove rail
2 captured road
#? []

# Close the larger territory: twenty cells at the lower left, not two at the upper right.
position rr1 turn=rail rail_board=a5w-b5e,c5w-d5e,e5w-f5s,f3s-f4n,j9w-k9e road_board=g2w-h2e,g8n-h8e rail_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346 road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346
genmove rail
3 territory rail
#? [a1 .* e4]

# Play outside one's own territory first: the corner keeps, the shared cells do not.
position rr1 size=6x3 turn=rail rail_board=a3w-b3e,c2sw-c3w,c1ns-d1e road_board=d2e-d3e,f2sw-f3w,e2sw-e3e rail_hand=36,1346 road_hand=36,14
genmove rail
4 territory rail
#? [a1 b1 a2 b2]
5 legal_moves
#? [pass]

# The same on the whole board, where nothing can be solved.
position rr1 turn=rail rail_board=a5w-b5es,c5w-d5es,e5w-f5es,f3sw-f4ne,f1s-f2n road_board=g5w-h5ens,g7ns-h7ne rail_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346 road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346
genmove rail
6 territory rail
#? [a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4( .*)?]
