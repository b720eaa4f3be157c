1;
function c = by_shifting (a, b)
  c = zeros (size (a) + size (b) - 1);
  for i = 1:rows (b)
    for j = 1:columns (b)
      c(i:i + rows (a) - 1, j:j + columns (a) - 1) += b(i, j) * a;
    end
  end
end

image = mod (reshape (1:400, 100, 4) .^ 2, 17);
for kernel = {[1, 2; -3, 0; 5, 1], (1:40)', [2, 1i, 3, 4, 5]}
  whole = by_shifting (image, kernel{1});
  [m, n] = size (kernel{1});
  assert (conv2 (image, kernel{1}), whole);
  assert (conv2 (kernel{1}, image), whole);
  assert (conv2 (image, kernel{1}, "same"), whole(floor (m / 2) + (1:100), floor (n / 2) + (1:4)));
  assert (conv2 (image, kernel{1}, "valid"), whole(m:100, n:4));
end
assert (conv2 ([1, 2], [3, 4], image), conv2 (image, [3, 4; 6, 8]));
assert (convn (ones (2, 1, 2), ones (1, 1, 2)), cat (3, [1; 1], [2; 2], [1; 1]));

signal = mod (1:2500, 13);
assert (filter ([2, 4, 6], 2, signal), conv2 (signal, [1, 2, 3])(1:2500));
assert (filter (1, [1, -1], image, [], 2), cumsum (image, 2));
for order = [2, 6]
  [b, a] = deal (1:order + 1, [4, ones(1, order) / 2]);
  [head, state] = filter (b, a, signal(1:20));
  whole = filter (b, a, signal(1:50));
  assert ([head, filter(b, a, signal(21:50), state)], whole);
  assert (filter (a, 1, whole), filter (b, 1, signal(1:50)), 1e-12);
end
