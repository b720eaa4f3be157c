function r = roots (p)
  % r = roots (p)
  %
  % The roots of the polynomial p, as a column.

  if (nargin < 1 || ! (isvector (p) || isempty (p)))
    print_usage ();
  elseif (! all (isfinite (p)))
    error ("roots: inputs must not contain Inf or NaN");
  elseif (! any (p))
    r = [];
    return;
  end
  % A leading coefficient so small that dividing by it overflows counts as zero.
  p = full (p(:).');
  first = find (isfinite (max (abs (p)) ./ abs (p)), 1);
  last = find (p, 1, "last");
  r = zeros (numel (p) - last, 1);
  if (last > first)
    r = [eig(compan (p(first:last))); r];
  end
end
