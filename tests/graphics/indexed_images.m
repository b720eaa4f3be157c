% Indexing an image, or changing its map, leaves its colours as they were.
rgb = cat (3, [1, 0; 1, 0.5], [0, 0; 0, 1], [0, 1; 0, 0]);
[x, map] = rgb2ind (rgb);
assert (x, uint8 ([2, 0; 2, 1]));
assert (ind2rgb (x, map), rgb);
assert (nthargout (1:2, @cmunique, rgb), {x, map});
assert (cmunique (double (x) + 4, [map; map]), x);
[y, shuffled] = cmpermute (x, map);
assert (ind2rgb (y, shuffled), rgb);

assert (colorcube (12)([1, 4, 11], :), [1, 1, 0; 0.5, 0, 0; 0.5, 0.5, 0.5]);
assert (arrayfun (@(n) rows (unique (colorcube (n), "rows")), 1:70), 1:70);
assert (cubehelix (4)(2, :), [0.17004, 0.4368, 0.22373], 1e-5);
