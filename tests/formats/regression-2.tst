# Tests of play. Rail has one tile, and one place for it.
position rr1 size=4x3 turn=rail rail_board=a1w-b1e rail_hand=36 road_hand= road_lost=12
1 reg_genmove
#? best [D1E-C1W]
2 reg_genmove rail
#? avoid [c1w-d1e]*
