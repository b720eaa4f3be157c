% [a, b, c] = coordinates (caller, counts, given)
%
% The separate coordinates of points given as arrays of one size, or as the columns
% of one matrix.  counts lists how many coordinates a point may have.
function [a, b, c] = coordinates (caller, counts, given)
  if (~all (cellfun ("isnumeric", given)))
    error ("%s: the coordinates must be numeric", caller);
  elseif (isscalar (given))
    points = given{1};
    if (isvector (points))
      points = points(:).';
    end
    if (~ismatrix (points) || ~any (columns (points) == counts))
      error ("%s: a matrix of points must have a column for each coordinate", caller);
    end
    given = num2cell (points, 1);
  elseif (~size_equal (given{:}))
    [mismatch, given{:}] = common_size (given{:});
    if (mismatch)
      error ("%s: the coordinates must be of common size or scalars", caller);
    end
  end
  a = given{1};
  b = given{2};
  c = [];
  if (numel (given) > 2)
    c = given{3};
  end
end
