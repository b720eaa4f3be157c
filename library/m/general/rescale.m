% b = rescale (a)
% b = rescale (a, low, high)
% b = rescale (..., "inputmin", least, "inputmax", most)
%
% Map the range of a, or the range from least to most, linearly onto [low, high]: by
% default [0, 1].  Values outside the input range are clipped.
function b = rescale (a, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (a) && ~islogical (a))
    error ("rescale: A must be numeric or logical");
  elseif (~isfloat (a))
    a = double (a);
  end
  [bounds, least, most] = parseparams (varargin, "inputmin", [], "inputmax", []);
  if (isempty (bounds))
    bounds = {0, 1};
  elseif (numel (bounds) ~= 2 || ~all (cellfun ("isnumeric", bounds)))
    error ("rescale: give both bounds as numbers, or neither");
  end
  [low, high] = bounds{:};
  if (any ((low > high)(:)))
    error ("rescale: the lower bound must not exceed the upper bound");
  elseif (~isnumeric (least) || ~isnumeric (most))
    error ("rescale: the input range must be numeric");
  elseif (isempty (a))
    b = a;
    return;
  end

  missing = isnan (a);
  if (isempty (least))
    least = min (a(:));
  end
  if (isempty (most))
    most = max (a(:));
  end
  a = min (max (a, least), most);
  a(missing) = NaN;
  span = most - least;
  b = low + (a - least) ./ (span + (span == 0)) .* (high - low);
end
