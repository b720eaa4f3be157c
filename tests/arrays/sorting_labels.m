% Long vectors of few values are sorted by counting. Beside a second column, they are compared.
labels = mod ((1:3000)' .^ 2, 37);
for x = {labels + 1, labels, -labels / 4, int16(labels - 9), labels > 5, char(labels + 64), ...
         0 * labels, [labels; NaN; -0], uint64(labels) + intmax("uint64") / 2}
  for direction = {"ascend", "descend"}
    [sorted, order] = sort (x{1}, direction{1});
    [expected, expected_order] = sort ([x{1}, x{1}], direction{1});
    assert (sorted, expected(:, 1));
    assert (order, expected_order(:, 1));
  end
end

bytes = uint8 ([3 200 7; 9 1 250]);
assert ({max(bytes), min(bytes, [], 2), max(int64 ([-5 -3]))}, {uint8([9 200 250]), uint8([3; 1]), int64(-3)});
assert (cummax ([NaN 1 NaN 3 2]), [NaN 1 1 3 3]);
assert (cummin ([4 2; 3 5], 2), [4 2; 3 3]);
