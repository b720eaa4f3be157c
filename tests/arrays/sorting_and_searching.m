[sorted, from] = sort ([5, NaN, -2, 5, Inf], "descend");
assert ([sorted; from], [NaN, Inf, 5, 5, -2; 2, 5, 1, 4, 3]);
assert (1 ./ sort ([0, -0, -1, 0]), [-1, Inf, -Inf, Inf]);
assert (isna (sort ([NA, NaN, 1])), [false, true, false]);
assert (sort ([-2, 2i, 1, 2]), [1, 2, 2i, -2]);
assert (sort ({"pear", "Plum", "pea"}), {"Plum", "pea", "pear"});
assert (sort ([9, 2; 4, 7], 2), [2, 9; 4, 7]);
assert (sort (intmax ("int64") - int64 ([0, 2, 1])), intmax ("int64") - int64 ([2, 1, 0]));

% Long enough to be partitioned, with many ties.
many = mod ((1:70000) * 7919, 50);
[sorted, from] = sort (many);
assert (issorted (sorted * 1e5 + from) && isequal (sorted, many(from), sort (many)));

assert (issorted ([3, 3; 3, 1], "rows", "descend"));
assert (nth_element ([50, 10, 40, 20, 30], [4, 3]), [40, 30]);
assert (lookup ([10, 20, 30], [5, 20, 29, 99, NaN]), [0, 2, 2, 3, 3]);
assert (lookup ([30, 20, 10], [5, 25, 99], "lr"), [2, 1, 1]);
assert (lookup ({"ant", "bee"}, {"bee", "cow"}, "m"), [2, 0]);

[row, column, value] = find (int8 ([0, 6; 7, 0]));
assert ({row, column, value}, {[2; 1], [1; 2], int8([7; 6])});
assert (find ([4, 0, 4, 4], 2, "last"), [3, 4]);
assert ({find(0), find([0, 0]), find([0; 0])}, {[], zeros(1, 0), zeros(0, 1)});
[row, column, page] = ind2sub ([4, 5, 6], [1, 47]);
assert (sub2ind ([4, 5, 6], row, column, page), [1, 47]);
fail ("sub2ind ([4, 5], 5, 1)", "out of bound");
fail ("ind2sub ([0, 5], 1.5)");
