% Values whose form changes from pass to pass.
for k = 1:1500
  list = k;
  for extra = 1:mod (k, 3)
    list(end + 1) = list(end) + 1;
  end
  s.items = list;
  s.items(end) = s.items(end) * 2;
  lasts(k) = s.items(end) + numel (list);
end
assert (lasts, 2 * ((1:1500) + mod (1:1500, 3)) + mod (1:1500, 3) + 1);

v = [1; 0];
for k = 1:1200
  for turn = 1:mod (k, 4) + 1
    v = [0, -1; 1, 0] * v;
    z = v(1) + 1i * v(2);
  end
  if (k == 1100)
    v = [v; 5](1:2);
    kept = z;
  end
  P = eye (2) - v * v';
end
assert ({v, z, kept, P}, {[1; 0], 1, -1, [0, 0; 0, 1]});

offset = 10;
model.rules = {@(x) x + offset, @(x) 2 * x, @abs};
total = 0;
for k = 1:3000
  total += model.rules{mod (k, 3) + 1}(-1);
end
assert (total, 1000 * (9 - 2 + 1));
