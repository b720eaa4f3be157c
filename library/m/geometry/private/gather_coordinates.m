function points = gather_coordinates (caller, args)
  % points = gather_coordinates (caller, args)
  %
  % Points in the plane or in space, from one matrix or from an array for each
  % coordinate, perhaps followed by options.

  options = {};
  if (numel (args) > 1 && (! isnumeric (args{end}) || (isempty (args{end}) && ! isempty (args{1}))))
    options = args(end);
    args(end) = [];
  end
  if (isscalar (args))
    points = args{1};
  elseif (any (diff (cellfun ("numel", args))) || ! all (cellfun ("isnumeric", args)))
    error ("%s: the coordinates must be numeric arrays of the same size", caller);
  else
    points = cell2mat (cellfun (@(values) double (values(:)), args, "UniformOutput", false));
  end
  if (! any (columns (points) == [2, 3]))
    error ("%s: the points must have 2 or 3 coordinates", caller);
  end
  points = point_matrix (caller, points, options{:});
end
