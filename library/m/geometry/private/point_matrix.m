function points = point_matrix (caller, points, options)
  % points = point_matrix (caller, points, options)
  %
  % Check a matrix with a point in each row. Options for Qhull are accepted, and
  % have no effect.

  if (! (isnumeric (points) && isreal (points) && ismatrix (points)))
    error ("%s: the points must be a real matrix", caller);
  elseif (! all (isfinite (points(:))))
    error ("%s: input points contain Inf or NaN values", caller);
  elseif (nargin > 2 && ! (ischar (options) || iscellstr (options) || isempty (options)))
    error ("%s: OPTIONS must be a string or a cell array of strings", caller);
  end
  points = full (double (points));
end
