% values = vertex_samples (grid, volumes, target)
%
% Interpolate volumes, one for each column of the result, at rows of vertices or those of a patch.
function values = vertex_samples (grid, volumes, target)
  if (isscalar (target))
    target = get (target, "vertices");
  end
  % Rounding can put a vertex just outside the volume that it came from.
  target = min (max (target, cellfun (@min, grid)), cellfun (@max, grid));
  values = zeros (rows (target), numel (volumes));
  for k = 1:numel (volumes)
    values(:, k) = interpn (grid{[2, 1, 3]}, volumes{k}, num2cell (target(:, [2, 1, 3]), 1){:});
  end
end
