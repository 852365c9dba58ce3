# Starting penalties count from the first move on, and here turn a draw into a win.
newgame size=4 tiles=36 first=rail rail_penalty=3 road_penalty=1
1 score
#? [rail 5 road 3]
play rail a1w-b1e
play road a3w-b3e
2 score
#? [rail 3 road 1]
3 final_score
#? [W\+2]
4 position
#? [rr1 size=4x4 connect=any edges=any rail_penalty=3 road_penalty=1 turn=rail .*]

newgame size=4 tiles=36 rail_penalty=0 road_penalty=200
5 position
#? [rr1 size=4x4 connect=any edges=any road_penalty=200 turn=either .*]
6 newgame rail_penalty=201
#? [?.*0 to 200]
7 newgame road_penalty=-1
#? [?.*0 to 200]
