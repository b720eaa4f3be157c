whole = 9999999, whole = 10000000
small = 0.0625, small = 0.00625
mixed = [-0.75, 120.5; 0, 3]
wide = [1e-3, 1e4]
gaps = [4, NaN, -Inf]
steps = 0:0.5:1.5
stops_short = 0:3:10
z = [2.5 - 1i, 30i]
bytes = int16 ([-300, 7])
truth = [true; false]
