box = reshape (1:12, 2, 3, 2);
assert (sum (box, 2), cat (3, [9; 12], [27; 30]));
assert (prod (box, 3), box(:, :, 1) .* box(:, :, 2));
assert (cumsum (box, 2)(:, 3, :), sum (box, 2));
assert ({sum([]), prod(zeros (0, 2)), max(zeros (0, 2))}, {0, [1, 1], zeros(0, 2)});
assert (sum (uint8 ([250, 250])), 500);
assert (sum (uint8 ([250, 250]), "native"), uint8 (255));
assert ([sum([1e17, 3, -1e17]), sum([1e17, 3, -1e17], "extra")], [0, 3]);
assert (sum (true (1, 1000)), 1000);
assert (sumsq ([3i, 4]), 25);
assert (dot ([2i, 1], [3i; 5]), 11);
assert ([any([0, NaN]), all([2, NaN]), any([zeros(1, 200), 1])], [false, true, true]);
assert (diff ([1, 8, 27, 64], 2), [12, 18]);
assert (diff (uint8 ([9; 4; 6])), uint8 ([0; 2]));

[best, where] = max ([NaN, 4, 9, 9; NaN, NaN, NaN, NaN], [], 2);
assert ([best, where], [9, 3; NaN, 1]);
assert (1 / min ([ones(1, 7), 0, -0, ones(1, 20)]), Inf);
assert (max ([3, -4i]), -4i);
assert (min (int8 ([5, -5]), 2.6), int8 ([3, -5]));
[best, where] = cummin ([NaN, 6, 7, 2]);
assert ([best; where], [NaN, 6, 6, 2; 1, 2, 2, 4]);

assert (accumarray ([2; 4; 2], [10, 20, 30]), [0; 40; 0; 20]);
assert (accumarray ([1, 2; 1, 2; 2, 1], [-5, -3, 8], [], @max, NaN), [NaN, -3; 8, NaN]);
assert (accumarray ([3; 1; 3], [7, 8, 9], [], @(group) {group}), {8; []; [7; 9]});
assert (accumarray ([2, 2; 2, 2], 4, [], [], 0, true), sparse (2, 2, 8));
assert (bsxfun (@(a, b) 10 * a + b, [1; 2], [3, 4]), [13, 14; 23, 24]);
assert (accumarray ([1; 3], [1; 2], [], @min, 7), [1; 7; 2]);
