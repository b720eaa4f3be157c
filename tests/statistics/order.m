[commonest, times, tied] = mode ([7, 3, 7, 3, 9]);
assert ({commonest, times, tied{1}}, {3, 2, [3; 7]});
assert (quantile ([10, 40, 20, NaN, 30], [0.25, 0.5]), [15, 25]);
assert (iqr ((1:8)'), 4);
assert (ranks ([5, 1, 5, 9]), [2.5, 1, 2.5, 4]);
[counts, bins] = histc ([0.5, 2, 3, 3.5, -1], 0:3);
assert (counts, [1, 0, 1, 1]);
assert (bins, [1, 3, 4, 0, 0]);
