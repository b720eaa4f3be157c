% An array is cubed by two products and inverted by a division, and a scalar by the exact power.
x = 0.1 + (1:400) / 7;
cubes = arrayfun (@(v) v ^ 3, x);
assert (any (cubes ~= x .* x .* x));
y = single (x);
[three, minus_one] = deal (3, -1);
for k = 1:1200
  assert (isequal (x .^ 3 + 0, x .^ three + 0, x .* x .* x));
  assert (isequal (x .^ -1 + 0, x .^ minus_one + 0, 1 ./ x));
  assert (isequal (y .^ 3 + 0, y .^ three + 0, y .* y .* y));
  assert (isequal (x .^ (3 + 0 * x) + 0, cubes));
  j = mod (k, 397) + 1;
  short = [x(j); x(j+1); x(j+2)];
  assert (isequal (short .^ 3, short .^ three, short .* short .* short));
  last = j + (k < 1100);
  part = 2 * x(j:last) .^ 3;
  assert (part(1), 2 * merge (last == j, cubes(j), x(j) * x(j) * x(j)));
end
each = zeros (size (x));
for repeat = 1:10
  for k = 1:numel (x)
    each(k) = x(k) .^ 3;
  end
end
assert (each, cubes);
assert (full (sparse (x) .^ 3), cubes);
