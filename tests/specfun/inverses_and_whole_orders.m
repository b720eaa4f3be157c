% The quick routes agree with the general ones. GNU Octave's erfcinv is less accurate than this.
y = [logspace(-6, 0, 200), linspace(0.04, 1.9, 200)];
assert (erfc (erfcinv (y)), y, -1e-14);
x = linspace (0.1, 60, 100);
for order = [0, 1, 2, 7, 40]
  assert (besselj (order, x), real (besselj (order, complex (x, 1e-300))), 1e-13);
  assert (abs (bessely (order, x) - imag (besselh (order, x))) <= 1e-12 * abs (besselh (order, x)));
end
x = linspace (0.01, 0.99, 50);
assert (betainc (x, 2, 3), x .^ 2 .* (6 - 8 * x + 3 * x .^ 2), 1e-14);
assert (betainc ([0.3, 0.3], [2, 3], [3, 2]), [betainc(0.3, 2, 3), betainc(0.3, 3, 2)]);
