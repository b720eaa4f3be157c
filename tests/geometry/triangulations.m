% A grid is the hard case: every cell has its corners on one circle.
[x, y] = meshgrid (0:0.1:0.4);
triangles = delaunay (x, y);
assert (polyarea (x(triangles), y(triangles), 2), repmat (0.005, 32, 1), 1e-15);
assert (griddata (x, y, 3 * x - y, [0.05, 0.4, 1], [0.33, 0.4, 1]), [-0.18, 0.8, NaN], 1e-14);

% No point lies inside the circle through the corners of a triangle.
points = [sin((1:25)' .^ 2), cos((1:25)' .^ 3)];
for corners = delaunayn (points)'
  edges = points(corners(2:3),:) - points(corners(1),:);
  radius = (edges \ sumsq (edges, 2))' / 2;
  assert (all (sumsq (points - points(corners(1),:) - radius, 2) > sumsq (radius) * (1 - 1e-9)));
end
assert (dsearchn (points, points(7:9,:) + 1e-6), [7; 8; 9]);
