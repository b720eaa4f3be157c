[hull, area] = convhull ([0, 2, 4, 4, 0, 1], [0, 0, 0, 3, 3, 1]);
assert ({hull, area}, {[1; 3; 4; 5; 1], 12});

[x, y, z] = ndgrid (0:2);
[facets, volume] = convhulln ([x(:), y(:), z(:)]);
assert ([rows(facets), volume], [12, 8], 1e-13);

[inside, on_edge] = inpolygon ([1, 3, 2, 5], [1, 3, 2, 0], [0, 4, 0], [0, 0, 4]);
assert ([inside; on_edge], logical ([1, 0, 1, 0; 0, 0, 1, 0]));

% Many points, of which most are far inside.
cloud = [cos(1:5000); sin(1.3 * (1:5000))]' .^ 3;
assert (unique (convhull (cloud)), unique (convhulln (cloud)));

% An inner outline is a hole, whichever way it turns.
[frame_x, frame_y] = deal ([0, 4, 4, 0, 0, 1, 3, 3, 1, 1], [0, 0, 4, 4, 0, 1, 1, 3, 3, 1]);
assert (inpolygon ([2, 0.5], [2, 0.6], frame_x, frame_y), [false, true]);
