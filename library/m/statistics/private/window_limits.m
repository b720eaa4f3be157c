function [first, last, reach, points] = window_limits (caller, n, wlen, points)
  % [first, last, reach, points] = window_limits (caller, n, wlen, points)
  %
  % The first and last index of the window around each of n elements, and its
  % reach as [back, ahead]. Points one apart count as no points at all: they come
  % back empty, and only then may the indexes lie outside 1 to n.

  if (! (isnumeric (wlen) && any (numel (wlen) == [1, 2]) && all (wlen >= 0) && any (wlen > 0 | numel (wlen) == 2)))
    error ("%s: WLEN must be a positive length or two non-negative ones", caller);
  end
  wlen = double (wlen(:).');
  if (! isempty (points))
    if (! (isnumeric (points) && isvector (points) && numel (points) == n && all (diff (points) > 0)))
      error ("%s: SamplePoints must be an increasing vector with a value for each element", caller);
    end
    points = double (points(:));
  end

  reach = wlen;
  if (isscalar (wlen))
    reach = [wlen, wlen] / 2;
  end
  if (all (diff (points) == 1))
    points = [];
    reach = [floor(reach(1)), merge(isscalar (wlen), ceil (reach(2)) - 1, floor (reach(2)))];
    first = (1:n)' - reach(1);
    last = (1:n)' + reach(2);
    return;
  end

  count_below = @(limits) n - lookup (-points(end:-1:1), -limits);
  first = count_below (points - reach(1)) + 1;
  if (isscalar (wlen))
    last = count_below (points + reach(2));
  else
    last = lookup (points, points + reach(2));
  end
end
