% points = unit_strokes (scene, from, to)
%
% Screen points for separate strokes between rows of points in the unit cube.
function points = unit_strokes (scene, from, to)
  points = reshape ([scene.from_unit(from), scene.from_unit(to), NaN(size (from))].', 3, []).';
end
