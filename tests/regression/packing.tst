# Endings whose results come from plain alpha-beta over both sides' moves, which knows nothing
# of sealed territories. First those that look sealed, and then sealed ones under each rule option.

# Not sealed: road has its free first tile, although no point leads into the shared cells.
position rr1 size=5x3 connect=own turn=rail rail_board=b1sw-b2n,a3w-b3s rail_hand=36,25 road_hand=1346,36
1 solve 100
#? [W\+2 .*]

# Sealed: the same, but road has used that tile.
position rr1 size=5x3 connect=own turn=rail rail_board=b1sw-b2n,a3w-b3s rail_hand=36,25 road_hand=1346,36 road_lost=12
2 solve 100
#? [B\+6 .*]

# Not sealed: road can connect to rail's tile.
position rr1 size=5x3 turn=road rail_board=b1esw-b2n,a3w-b3s rail_hand=25 road_hand=1346,36 road_lost=12
3 solve 100
#? [B\+2 .*]

# With connect=own that point is rail's alone.
position rr1 size=5x3 connect=own turn=road rail_board=b1esw-b2n,a3w-b3s rail_hand=25 road_hand=1346,36 road_lost=12
4 solve 100
#? [B\+8 .*]

# Not sealed: a capture is still possible, and it makes room to fill.
position rr1 size=5x4 connect=own turn=rail rail_board=a3w-b3e,c2sw-c3w road_board=a1n-b1s,a2s-b2n rail_hand=36,135,25,13 road_hand=36
5 solve 100
#? [B\+4 .*]

# size=7: greedy filling gives points away.
position rr1 size=7x7 connect=any edges=any turn=road rail_board=e1es-e2new,e3esw-e4new,c4nw-d4ne,a5ew-a6nw,b5nw-c5ns,e5sw-e6ne,d7w-e7ns rail_hand=12,13,14,25,26,36,123,124,126,134,136,235,236,1245,2356,12345 rail_lost=125,12346 road_board= road_hand=12,13,14,25,26,36,123,125,126,134,135,235,1235,1236,1245,1246,1346 road_lost=124,136,236,2356,12345,12346,12356,123456
6 solve 100
#? [B\+76 .*]

# size=7: greedy filling gives points away.
position rr1 size=7x7 connect=any edges=any turn=rail rail_board=d1esw-d2ew,a2s-a3w,f2es-f3nw,g2ew-g3ne,c3sw-d3nes,d4nsw-e4nes,f4esw-f5ne,d6nw-e6es,f6es-f7ne rail_hand=12,13,14,25,36,123,124,125,126,134,135,136,235,236,1235,1245 rail_lost= road_board=b1sw-c1e,f1nw-g1ns,b2ns-c2nes,e2esw-e3new,a4sw-b4nes,c4esw-c5ne,d5nw-e5ne,c6sw-c7ne,d7ns-e7ns road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,1235,2356 road_lost=
7 solve 100
#? [W\+4 .*]

# size=7 edges=adjacent: greedy filling gives points away.
position rr1 size=7x7 connect=any edges=adjacent turn=road rail_board=b1ew-b2nw,c1nsw-d1nes,c2sw-c3new,e2ns-f2es,g2sw-g3ne,b3ew-b4new,d3sw-e3nes,f5nw-g5ne,f6es-f7nw rail_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1245 rail_lost= road_board=a2ew-a3ew,f3es-f4ew,c4nsw-d4nes,e4ew-e5new,a5sw-b5nes,c5sw-d5es,e6esw-e7ne,b7s-c7s road_hand=13,14,25,26,36,123,124,125,126,134,135,136,235,236,1246,1346,2356 road_lost=
8 solve 100
#? [B\+1 .*]

# size=7 edges=adjacent: greedy filling gives points away.
position rr1 size=7x7 connect=any edges=adjacent turn=rail rail_board=a1nsw-b1ns,b2nsw-c2es,b3sw-b4nw,f4es-f5nw,b5nsw-c5nes,d5sw-e5nes,g5ew-g6ne,b6sw-b7ne,d6ew-d7e rail_hand=12,13,14,25,26,36,123,125,126,134,135,136,235,236,1235,1245 rail_lost= road_board=d1sw-d2ne,e1sw-e2nw,c3esw-c4new,e3nsw-f3es,g3ew-g4new,d4sw-e4nes,c6s-c7e,e6ns-f6ns,f7sw-g7ns road_hand=12,14,25,26,36,123,124,125,126,134,135,136,235,236,1246,2356 road_lost=
9 solve 100
#? [B\+4 .*]

# size=7
position rr1 size=7x7 connect=any edges=any turn=rail rail_board=c1ns-d1e,c2sw-c3new,f3es-f4ne,c4nsw-d4nes,a5sw-b5nes,e5ns-f5nes,g5ew-g6ne,b6es-b7nw,c6es-c7ew,e6sw-e7ne rail_hand=12,13,14,25,26,36,123,124,125,126,134,136,235,236,1245 rail_lost= road_board=b1sw-b2new,e1es-e2new,d2sw-d3ne,f2sw-g2es,a3sw-a4ew,b3es-b4nw,e3esw-e4new,g3esw-g4ew,c5ns-d5ns,d6ew-d7nw road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236 road_lost=
10 solve 100
#? [0 .*]

# size=7
position rr1 size=7x7 connect=any edges=any turn=rail rail_board=d2esw-d3new,f2n-g2ne,g3es-g4nw,e4sw-e5new,c5nw-d5ne,g5esw-g6ew,b6nw-c6ns,e6nsw-f6ne,a7nw-b7es rail_hand=12,13,14,25,26,36,124,125,126,134,135,136,235,236,1235,1245 rail_lost= road_board=c1s-c2ew,e1esw-e2ne,f1nw-g1es,b2esw-b3nw,e3ns-f3nes,b4es-b5nw,c4nsw-d4nes,f4es-f5ne,a5ew-a6nw road_hand=12,13,14,25,26,36,123,124,125,126,134,136,235,236,1245,1246 road_lost=
11 solve 100
#? [0 .*]

# size=7 connect=own
position rr1 size=7x7 connect=own edges=any turn=rail rail_board=a1ns-b1ne,a2nsw-b2es,a3sw-a4ew,b4esw-b5ew,f4es-f5new,c5esw-c6new,d5sw-e5ne,a6s-b6e,e6es-e7ne rail_hand=12,13,14,25,36,123,124,125,126,134,135,136,235,236,1245,1346 rail_lost= road_board=c1sw-c2n,d2s-e2n,b3sw-c3nes,e3esw-e4new,f3sw-g3ne,c4nsw-d4es,g4sw-g5ne,f6nsw-g6ns,f7sw-g7es road_hand=12,13,14,26,36,123,124,125,126,134,135,235,236,1235,1245,1246 road_lost=
12 solve 100
#? [W\+3 .*]

# size=7 connect=own
position rr1 size=7x7 connect=own edges=any turn=rail rail_board=d1es-d2nw,f1ns-g1nes,f2ns-g2e,c3nsw-d3es,e3nsw-f3nes,g3ew-g4nw,e4es-e5new,e6es-e7ne,f6ew-f7ne rail_hand=12,13,14,25,26,36,123,124,125,126,134,136,235,236,1245,1346 rail_lost= road_board=b1ns-c1ns,b2ns-c2es,b3sw-b4new,a4s-a5e,c4nw-d4es,b5nsw-c5nes,d5ew-d6new,a7sw-b7ne,c7sw-d7es road_hand=12,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,12356 road_lost=
13 solve 100
#? [B\+4 .*]

# size=7 edges=adjacent
position rr1 size=7x7 connect=any edges=adjacent turn=rail rail_board=c1ns-d1e,a2sw-b2es,c2esw-c3new,e2ns-f2nes,g2esw-g3nw,a3sw-a4ne,d3nw-e3nes,g5ew-g6ew,b6es-b7nw rail_hand=12,13,14,25,26,36,123,124,125,126,134,136,235,236,1235,1246 rail_lost= road_board=b3esw-b4new,f3sw-f4new,d4nw-e4ne,a5nw-b5ns,c5ns-d5ns,e5ns-f5nes,a6sw-a7ne,c6esw-c7nw,f6es-f7nw road_hand=12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235 road_lost=
14 solve 100
#? [0 .*]

# size=7 edges=adjacent
position rr1 size=7x7 connect=any edges=adjacent turn=road rail_board=b1ns-c1es,d3nsw-e3ns,f3s-f4ew,a4w-a5ne,c4sw-d4nes,e4esw-e5new,a6nw-b6es,c6nw-d6ne,e6esw-e7ne,f6sw-g6ne rail_hand=12,13,14,25,26,36,123,124,125,126,136,235,236,1235,1245 rail_lost= road_board=d1ew-d2ne,e1es-e2ne,a2ns-b2ns,c2e-c3e,f2nw-g2es,a3sw-b3nes,b4sw-b5new,g4ew-g5new,c5nsw-d5nes road_hand=13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,2356 road_lost=
15 solve 100
#? [B\+11 .*]

# size=8x6 connect=own edges=adjacent
position rr1 size=8x6 connect=own edges=adjacent turn=road rail_board=c1ns-d1nes,g1nw-h1ns,d2nsw-e2ne,f2w-f3w,g2sw-g3ne,d3ew-d4ew,e3esw-e4new,h3ew-h4nw,f4nw-g4nes,f5es-f6ne rail_hand=13,14,25,26,36,123,124,125,126,134,135,136,235,236,2356 rail_lost= road_board=a1sw-b1ne,a2ew-a3nw,b2esw-b3new,c3w-c4n,b4ew-b5ew,c5esw-c6nw,d5nw-e5nes,a6sw-b6es,d6ns-e6nes road_hand=12,14,25,26,36,123,124,125,126,134,135,136,235,236,1246,1346 road_lost=
16 solve 100
#? [B\+10 .*]

# size=8x6 connect=own edges=adjacent
position rr1 size=8x6 connect=own edges=adjacent turn=road rail_board=b1sw-b2ew,c2sw-c3ne,d3esw-d4new,b4nsw-c4es,e4sw-f4ne,a5sw-b5nes,c5n-d5es,f5ns-g5nes,c6sw-d6ns rail_hand=12,13,14,25,26,36,123,124,125,126,135,136,235,236,1236,1245 rail_lost= road_board=c1sw-d1ns,d2sw-e2nes,f2esw-f3new,g2sw-h2s,g3ew-g4new,h4esw-h5ne,e6sw-f6ne,g6nw-h6ns road_hand=12,13,14,25,26,36,124,125,126,134,135,136,235,236,1236,1245,1346 road_lost=
17 solve 100
#? [B\+7 .*]

# size=6x8 rail_tiles=36,36,36,36,14,14,14,25,25,25,123456,135
position rr1 size=6x8 connect=any edges=any turn=rail rail_board=b2s-b3n,b4s-b5n,a5w-a6e,e5e-e6w,f5s-f6n,b6nsw-c6nes,c7ns-d7e,e7w-f7e rail_hand=14,14,25,25 rail_lost= road_board=a1sw-a2e,b1nw-c1es,d1es-d2new,c2ew-c3n,d3esw-d4ne,c4sw-c5ew,e4sw-f4ne,d5esw-d6new road_hand=12,13,14,25,26,36,123,124,125,126,136,235,236,1235,1236,1245,12345 road_lost=
18 solve 100
#? [B\+35 .*]

# size=6x8 rail_tiles=36,36,36,36,14,14,14,25,25,25,123456,135
position rr1 size=6x8 connect=any edges=any turn=road rail_board=a1w-a2e,c1w-d1ns,d2esw-d3new,b3w-b4e,e3w-f3e,c5e-c6w,a6w-b6e,c7e-c8w,a8w-b8e rail_hand=14,25,36 rail_lost= road_board=b2sw-c2ns,a3ew-a4ew,c3esw-c4ew,d4esw-d5new,e4s-f4es,e5nw-f5es,d6es-d7new,d8ns-e8e road_hand=12,13,14,25,26,36,123,124,125,134,136,235,236,1236,1246,2356,12346 road_lost=
19 solve 100
#? [B\+39 .*]
