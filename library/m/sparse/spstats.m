% [count, average, variance] = spstats (S)
% [count, average, variance] = spstats (values, bins)
%
% Give the number, mean and variance of the nonzero elements in each column of S,
% or of the values, zeros included, that fall in each numbered bin.
function [count, average, variance] = spstats (S, bins)
  if (nargin == 0)
    print_usage ();
  end
  if (nargin == 1)
    [~, bins, values] = find (S);
    width = columns (S);
  else
    values = S;
    width = max (bins(:));
  end
  total = @(terms) sparse (1, bins(:), terms, 1, width);
  count = total (1);
  average = total (values(:)) ./ count;
  centres = full (average(bins));
  variance = total (abs (values(:) - centres(:)) .^ 2) ./ (count - 1);
end
