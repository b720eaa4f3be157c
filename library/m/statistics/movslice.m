function [slices, centers, before, after, window, wlen, was_scalar] = movslice (n, wlen, points)
  % slices = movslice (n, wlen)
  % slices = movslice (n, wlen, points)
  % [slices, centers, before, after, window, wlen, was_scalar] = movslice (...)
  %
  % Index the moving windows over n elements, one window to a column. wlen is a
  % length or [back, ahead]. With sample points, a column holds only the first
  % and last index. centers, before and after list the elements whose windows
  % fit, start too early and end too late.

  if (nargin < 2)
    print_usage ();
  elseif (! (isnumeric (n) && isscalar (n) && n >= 1 && n == fix (n)))
    error ("movslice: N must be a positive integer");
  elseif (nargin < 3)
    points = [];
  end
  was_scalar = isscalar (wlen);
  [first, last, wlen, points] = window_limits ("movslice", n, wlen, points);

  if (isempty (points))
    before = 1:min (wlen(1), n);
    after = max (n - wlen(2) + 1, 1):n;
    centers = wlen(1) + 1:n - wlen(2);
    window = (-wlen(1):wlen(2))';
    slices = centers + window;
  else
    window = points' + [-wlen(1); wlen(2)];
    % A window is cut short if it would hold a point one more step beyond the data.
    steps = [diff(points); 1];
    beyond = points(end) + steps(max (n - 1, 1));
    early = window(1,:) <= points(1) - steps(1);
    late = window(2,:) > beyond | (window(2,:) == beyond & ! was_scalar);
    before = find (early);
    after = find (late);
    centers = find (! (early | late));
    slices = [first'; last'];
  end

  index_class = sprintf ("uint%d", 8 * 2 ^ nnz (n >= 2 .^ [8, 16, 32]));
  slices = cast (slices, index_class);
  if (isempty (points))
    centers = cast (centers, index_class);
  end
end
