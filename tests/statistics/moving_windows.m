x = [2, 7, 1, 8, 3];
assert (movsum (x, 3), [9, 10, 16, 12, 11]);
assert (movmax (x, [0, 1]), [7, 7, 8, 8, 3]);
assert (movsum (x, 3, "Endpoints", "periodic"), [12, 10, 16, 12, 13]);
assert (movmedian (x, 3, "Endpoints", "discard"), [2, 7, 3]);
assert (movsum (x, 3, "SamplePoints", [0, 1, 5, 6, 20]), [9, 9, 9, 9, 3]);
assert (movmean ([4, NaN, 6], 3, "omitnan"), [4, 5, 6]);
