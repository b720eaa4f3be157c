% [svg, is_hidden] = meshes_bitmap (meshes, scene)
%
% Meshes from patch_mesh, painted as one image that covers the axes.  is_hidden (points) says
% which rows of [x, y, depth] lie behind them.
function [svg, is_hidden] = meshes_bitmap (meshes, scene)
  extent = scene.box(3:4) - scene.box(1:2);
  density = min (scene.density, 3500 / max (extent));
  first = floor (scene.box(1:2) * density) - 1;
  counts = ceil (scene.box(3:4) * density) + 1 - first;
  to_pixels = @(points) points .* [density, density, 1] - [first, 0];
  for k = 1:numel (meshes)
    meshes{k}.points = to_pixels (meshes{k}.points) - [0, 0, 0.005 * isempty(meshes{k}.fill)];
    meshes{k}.width *= density;
  end
  [rgba, depth] = __paint_meshes__ (counts(1), counts(2), meshes);
  svg = embedded_png (rgba, first / density, (first + counts) / density, false);
  is_hidden = @(points) lies_behind (to_pixels (points), depth);
end

function tf = lies_behind (points, depth)
  place = min (max (ceil (points(:, [2, 1])), 1), size (depth));
  % A line that lies on a surface is meant to be seen.
  tf = points(:, 3) > depth(place(:, 1) + rows (depth) * (place(:, 2) - 1)) + 0.015;
end
