x = [1, 8; 2, NaN; 6, 4];
assert (mean (x), [3, NaN]);
assert (mean (x, "omitnan"), [3, 6]);
assert (mean (x, "all", "omitnan"), 4.2, 1e-15);
assert (median (x, 2, "omitnan"), [4.5; 2; 5]);
assert (median ([9, 1, 4, 2]), 3);
assert (var ([2, 4, 9]), 13);
assert (var ([2, 4, 9], [1, 1, 2]), 9.5);
assert (std (single ([1, 3]), 1), single (1));

cube = reshape (1:12, 2, 3, 2);
assert (mean (cube, [1, 3]), [4.5, 6.5, 8.5]);
assert (size (var (cube, 0, 2)), [2, 1, 2]);

assert (mean (zeros (0, 2)), [NaN, NaN]);
assert (median (int8 ([120, 126])), int8 (123));
assert (mean (intmax ("int64") - [0, 4], "native"), intmax ("int64") - 2);
