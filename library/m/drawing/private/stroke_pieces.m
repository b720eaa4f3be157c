% [pieces, depths] = stroke_pieces (points, colour, style, scene)
%
% A line through screen points: as one piece of SVG, or in short ones if faces may hide parts.
function [pieces, depths] = stroke_pieces (points, colour, style, scene)
  if (~scene.is_sorted)
    pieces = {path_svg(thinned (points), colour, style.linewidth, style.linestyle)};
    depths = 0;
    return;
  end
  step = max (2, ceil (rows (points) / 2000));
  starts = (1:step:rows (points) - 1).';
  pieces = cell (size (starts));
  depths = zeros (size (starts));
  for k = 1:numel (starts)
    stretch = points(starts(k):min (starts(k) + step, end), :);
    pieces{k} = path_svg (stretch, colour, style.linewidth, style.linestyle);
    % A line that lies on a surface is meant to be seen.
    depths(k) = min ([stretch(:, 3); Inf]) - 0.02;
  end
end

% A long series that runs one way looks the same with only the ends and the extremes of
% each quarter of a pixel.
function points = thinned (points)
  if (rows (points) < 20000 || ~all (diff (points(:, 1)) >= 0) || ~all (isfinite (points(:, 2))))
    return;
  end
  starts = [true; diff(floor (4 * points(:, 1))) > 0];
  column = cumsum (starts);
  y = points(:, 2);
  is_extreme = y == accumarray (column, y, [], @min)(column) | y == accumarray (column, y, [],
                                                                                @max)(column);
  points = points(starts | [starts(2:end); true] | (is_extreme & [true; diff(y) ~= 0]), :);
end
