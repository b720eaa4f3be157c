function [axes, v, points] = grid_arguments (caller, args, layout)
  % [axes, v, points] = grid_arguments (caller, args, layout)
  %
  % Read the arguments of interp2, interp3 or interpn, whose coordinate k runs
  % along dimension layout(k) of v. The results are in the order of v's dimensions:
  % increasing columns in axes, and in points arrays that broadcast together.

  n = numel (layout);
  has_axes = numel (args) == 2 * n + 1;
  v = full (args{1 + n * has_axes});
  if (! (has_axes || any (numel (args) == [1, 2, n + 1])))
    error ("Octave:invalid-fun-call", "Invalid call to %s", caller);
  elseif (ndims (v) != max (n, 2) || any (size (v)(1:n) < 2))
    error ("%s: the values must have %d dimensions, each of length 2 or more", caller, n);
  end

  axes = cell (1, n);
  for k = 1:n
    if (has_axes)
      [axes{k}, v] = read_axis (caller, args{layout(k)}, v, k);
    else
      axes{k} = (1:size (v, k))';
    end
  end

  if (numel (args) > n)
    points = args(end - n + layout);
    is_mesh = ! size_equal (points{:});
  else
    refinements = [args(2:end), {1}]{1};
    if (! (isscalar (refinements) && refinements >= 0 && refinements == fix (refinements)))
      error ("%s: the number of refinements must be a non-negative integer", caller);
    end
    points = cellfun (@(axis) 1:2^-refinements:axis(end), axes, "UniformOutput", false);
    is_mesh = true;
  end
  if (is_mesh)
    if (! all (cellfun (@(p) numel (p) == length (p), points)))
      error ("%s: the coordinates of the points must have one size, or be vectors", caller);
    end
    for k = 1:n
      points{k} = reshape (points{k}, [ones(1, k - 1), numel(points{k}), 1]);
    end
  end
end

function [axis, v] = read_axis (caller, axis, v, dim)
  if (size_equal (axis, v))
    stride = 1;
    for k = 1:dim - 1
      stride *= size (v, k);
    end
    axis = axis(1:stride:stride * size (v, dim));
  elseif (! (isvector (axis) && numel (axis) == size (v, dim)))
    error ("%s: the grid's coordinates must match the size of its values", caller);
  end
  axis = axis(:);
  if (axis(1) > axis(end))
    axis = flip (axis);
    v = flip (v, dim);
  end
  if (! is_increasing (axis))
    error ("%s: the grid's coordinates must be strictly monotonic", caller);
  end
end
