% A long row starts and ends with part of a vector, wherever it lies in a cache line.
x = 1:120;
for repeat = 1:8
  for first = 1:9
    for last = first + (44:66)
      y = zeros (1, 120);
      y(first:last) = 2 * x(first:last) + 1;
      y(first:last) = y(first:last) .* y(first:last) - 1;
      assert (find (y), first:last);
      assert (sum (y), 4 * (last * (last + 1) * (last + 2) - (first - 1) * first * (first + 1)) / 3);
    end
  end
end
