x = [0, 1, 3, 4];
y = [5; 3; 2; 0];
plane = @(x, y) 2 * x - y + x .* y;
for method = {"linear", "cubic", "pchip", "spline"}
  assert (interp2 (x, y, plane (x, y), [0.5, 3.5], [1; 4], method{1}), plane ([0.5, 3.5], [1; 4]), 1e-12);
end
assert (interp2 (x, y, plane (x, y), 9, 1, "linear", -7), -7);
assert (interpn (reshape (1:8, 2, 2, 2), 1.5, 1.25, 2), 6);
assert (interp3 (reshape (1:8, 2, 2, 2), 1.5, 1.25, 2), 6.25);

% Points that form a grid get the values that they get one by one.
z = sin ((1:6)' * (1:7));
[xi, yi] = meshgrid (0.5:0.7:7.5, [5.9, 1, 2.2, 2.2, 6]);
for method = {"nearest", "linear", "cubic", "pchip", "spline"}
  assert (interp2 (z, xi, yi, method{1})(:), interp2 (z, xi(:), yi(:), method{1}));
end
