% [pieces, depths] = stroke_pieces (unit, colour, style, scene)
%
% A line through points of the unit cube: as one piece of SVG, or in short ones if faces may
% hide parts.
function [pieces, depths] = stroke_pieces (unit, colour, style, scene)
  if (~scene.is_flat && strcmp (style.clipping, "on") && any (abs (unit(:) - 0.5) > 0.5 + 1e-9))
    unit = within_cube (unit);
  end
  points = scene.from_unit (unit);
  if (~isempty (scene.is_hidden) || scene.is_sorted)
    points = subdivided (points, merge (scene.is_sorted, 6, 1));
  end
  if (~isempty (scene.is_hidden))
    points(scene.is_hidden (points), :) = NaN;
  end
  if (~scene.is_sorted)
    pieces = {path_svg(points, colour, style.linewidth, style.linestyle)};
    depths = 0;
    return;
  end
  step = max (merge (strcmp (style.linestyle, "-"), 2, 6), ceil (rows (points) / 2000));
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

% The part of each segment that is inside, with a break after those that leave.
function unit = within_cube (unit)
  [from, run] = deal (unit(1:end-1, :), diff (unit, 1, 1));
  [low, high] = deal ((-1e-9 - from) ./ run, (1 + 1e-9 - from) ./ run);
  enters = max (max (min (low, high), [], 2), 0);
  leaves = min (min (max (low, high), [], 2), 1);
  enters(enters > leaves | any (isnan (run), 2)) = NaN;
  is_kept = [true(size (enters)), ~isnan(enters), leaves < 1].';
  unit = reshape ([from + enters .* run, from + leaves .* run, NaN(size (from))].', 3, []).';
  unit = unit(is_kept, :);
end

function points = subdivided (points, spacing)
  if (rows (points) < 2)
    return;
  end
  run = [diff(points, 1, 1); 0, 0, 0];
  run(any (isnan (run), 2), :) = 0;
  lengths = hypot (run(:, 1), run(:, 2));
  counts = max (ceil (lengths / max (spacing, sum (lengths) / 1e5)), 1);
  segment = repelem ((1:rows (points)).', counts);
  part = ((1:numel (segment)).' - cumsum ([1; counts])(segment)) ./ counts(segment);
  points = points(segment, :) + part .* run(segment, :);
end
