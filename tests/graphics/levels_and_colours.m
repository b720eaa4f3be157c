% Contours and isosurfaces lie at their level; histograms and colour conversions are exact.
[x, y] = meshgrid (-2:0.25:2);
c = contourc (x(1, :), y(:, 1), hypot (x, y), [1.1, 1.1]);
assert (c(:, 1), [1.1; columns(c) - 1]);
assert (c(:, 2), c(:, end));
assert (hypot (c(1, 2:end), c(2, 2:end)), repmat (1.1, 1, columns (c) - 1), 0.01);

[x, y, z] = meshgrid (-1:0.5:1);
[faces, vertices] = isosurface (x, y, z, x + 2 * y - z, 0.3);
assert (vertices * [1; 2; -1], repmat (0.3, rows (vertices), 1), 1e-12);
assert (unique (faces), (1:rows (vertices)).');

assert (nthargout (1:2, @hist, [0, 1, 2, 4, NaN], 2), {[3, 1], [1, 3]});
assert (hsv2rgb (rgb2hsv (jet (8))), jet (8), 1e-14);
assert (ind2rgb (uint8 (1), [0, 0, 0; 1, 0.5, 0]), cat (3, 1, 0.5, 0));
assert (rgb2gray (uint8 (cat (3, 255, 0, 0))), uint8 (76));

figure ("visible", "off");
hist ([1, 2, 2, 3, 5], 3);
assert (get (get (gca (), "children"), "ydata"), [0; 1; 1; 0] * [3, 1, 1]);
[~, h] = contour (magic (4), 3);
assert (get (h, {"levellist", "xdata"}), {[1, 4.75, 8.5, 12.25], 1:4});
bar (1:3);
assert (get (gca (), "clim"), [-1, 1]);
