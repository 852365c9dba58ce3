# One of each form that a regression file can hold.
loadsgf record-1.sgf 5
play rail c1ns-d1e
1 score
#? [rail 3 road 10]
2 territory rail
#? [a1( [ab][12])+]
3 status
#? [!over.*]
4 play road b1ns-b2
#? [?illegal move: .*]
5 hand road
#? [a known failure]*
