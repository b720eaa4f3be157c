% The set functions agree with their definitions, for numbers, rows and strings.
[y, i, j] = unique ([30, 10, 30, 20]);
assert ({y, i, j}, {[10, 20, 30], [2; 4; 1], [3; 1; 3; 2]});
[y, i, j] = unique ({"pear", "fig", "pear"}, "stable");
assert ({y, i, j}, {{"pear", "fig"}, [1; 2], [1; 2; 1]});
assert (unique ([NaN, 4, NaN, 4]), [4, NaN, NaN]);
assert (unique (int8 ([2, 1; 1, 9; 2, 1]), "rows"), int8 ([1, 9; 2, 1]));

[tf, place] = ismember ([5, NaN; 7, 6], [7, 5, NaN, 7]);
assert (tf, logical ([1, 0; 1, 0]));
assert (place, [2, 0; 4, 0]);
assert (ismember ("fig", {"pear", "fig"}));
assert (nthargout (2, @ismember, [1, 2; 2, 1], [0, 0; 2, 1], "rows"), [0; 2]);
assert (ismember ([1i, -1], [1, 1i]), [true, false]);

assert (nthargout (1:3, @union, [4, 1], [2, 4]), {[1, 2, 4], [2; 1], 1});
assert (nthargout (1:3, @intersect, [4, 1, 2], [2; 4], "stable"), {[4; 2], [1; 3], [2; 1]});
assert (setdiff ({"c", "a", "b"}, "b"), {"a", "c"});
assert (setxor ([1, 2; 3, 4], [3, 4; 0, 5], "rows"), [0, 5; 1, 2]);
assert (powerset ([8, 7]), {zeros(1, 0), 7, 8, [7, 8]});
assert (uniquetol ([2, 1, 1 + 1e-14]), [1, 2]);
assert (ismembertol ([0.3, 0.4], 0.1 * 3), [true, false]);
fail ("union (1, {'a'})", "cannot be combined");

% Whole numbers are sorted by a packed key, other values column by column.
table = [2, 1; 1, 5; 2, 0; 1, 5];
for scale = [1, 0.3]
  assert (nthargout (2, @sortrows, table * scale), [2; 4; 3; 1]);
  assert (nthargout (2, @sortrows, table * scale, [-1, 2]), [3; 1; 2; 4]);
end

assert (powerset ([2, 1]), {zeros(1, 0), 1, 2, [1, 2]});
assert (union ([3; 1], [NaN, 1]), [1; 3; NaN]);
% A value joins the first of its run, so that a chain of near values still splits.
assert (uniquetol ([1.2, 1, 1.1, 1.3], 0.15, "DataScale", 1), [1, 1.2]);
