% paths = stream_paths (caller, args, dimensions)
%
% Follow a vector field from each seed, for stream2 and stream3.  The steps are Heun's, and of one
% length in units of the grid's cells, so that they adapt to an uneven grid.
function paths = stream_paths (caller, args, dimensions)
  options = [0.1, 10000];
  if (mod (numel (args), dimensions) == 1)
    options(1:numel (args{end})) = args{end};
    args(end) = [];
  end
  if (~any (numel (args) == [2, 3] * dimensions))
    error ("Octave:invalid-fun-call", "Invalid call to %s: give a field and seeds", caller);
  end
  seeds = args(end-dimensions+1:end);
  field = args(end-2*dimensions+1:end-dimensions);
  if (~size_equal (field{:}) || ndims (field{1}) ~= dimensions || any (size (field{1}) < 2)
      || ~size_equal (seeds{:}))
    error ("%s: the components of the field must have one size, and so must those of the seeds", caller);
  elseif (numel (options) > 2 || options(1) == 0 || ~(options(2) >= 1))
    error ("%s: the options are a step that is not zero, and a positive number of vertices", caller);
  end
  grid = volume_grid (caller, args(1:end-2*dimensions), field{1});
  field = double (reshape (cat (4, field{:}), [], dimensions));
  counts = cellfun ("numel", grid);
  mesh = struct ("counts", counts, "strides", [counts(2), 1, counts(1) * counts(2)](1:dimensions),
                 "corners", dec2bin (0:2^dimensions-1) - "0",
                 "widths", [cellfun(@diff, grid, "UniformOutput", false){:}],
                 "first_width", cumsum ([0, counts(1:end-1) - 1]));

  paths = cell (1, numel (seeds{1}));
  for n = 1:numel (paths)
    start = cellfun (@(g, s) interp1 (g, 1:numel (g), double (s(n))), grid, seeds);
    if (~any (isnan (start)))
      path = follow (field, mesh, start, options(1), options(2));
      for k = 1:dimensions
        path(:, k) = interp1 (grid{k}, path(:, k));
      end
      paths{n} = path;
    end
  end
end

function path = follow (field, mesh, place, step, most)
  path = zeros (min (most, 1000), numel (place));
  count = 0;
  while (count < most && is_inside (mesh, place))
    path(++count, :) = place;
    first = heading (field, mesh, place);
    guess = place + step * first;
    if (~is_inside (mesh, guess))
      break;
    end
    place += step * (first + heading (field, mesh, guess)) / 2;
  end
  path = path(1:count, :);
end

% A place that is NaN, as it is after a point of rest, counts as outside.
function tf = is_inside (mesh, place)
  tf = all (place >= 1 & place <= mesh.counts);
end

function direction = heading (field, mesh, place)
  low = min (floor (place), mesh.counts - 1);
  weights = prod (abs (1 - mesh.corners - (place - low)), 2);
  direction = weights.' * field(1 + (low - 1 + mesh.corners) * mesh.strides.', :);
  direction ./= mesh.widths(mesh.first_width + low);
  direction /= norm (direction);
end
