% Doubles that are computed as integers keep their meaning where that stops being exact.
x = 1;
for k = 1:3000
  x = x + (k > 2900) * x + 1;
  small(k) = mod (x, 7);
end
assert (x, 2902 * 2^100, -eps);

for k = -1500:1500
  zero = k * 0;
  signs(k + 1501) = 1 / zero;
  floors(k + 1501) = floor (k / 7) * 7 + mod (k, 7);
  fixes(k + 1501) = fix (k / 7) * 7 + rem (k, 7);
  halves(k + 1501) = floor (k / 2);
end
assert (signs, [-Inf(1, 1500), Inf(1, 1501)]);
assert ([floors; fixes], [-1500:1500; -1500:1500]);
assert (halves, floor ((-1500:1500) / 2));

values = [1:2000, 2^31, 2^40, 2^52, -3, 0.5, -0];
for k = 1:numel (values)
  residues(k) = mod (values(k) + 1, 1000);
end
assert (residues, mod (values + 1, 1000));

% A low power is found by multiplying only where that gives what the general method gives.
bases = 1 + (1:4000) / 7;
for k = 1:4000
  cubes(k) = bases(k) ^ 3;
end
assert (cubes, bases .* bases .* bases, -eps);
assert (cubes(7:7:end), round (cubes(7:7:end)));
