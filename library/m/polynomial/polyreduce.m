function p = polyreduce (p)
  % p = polyreduce (p)
  %
  % Drop the leading zeros of a polynomial.

  if (nargin < 1)
    print_usage ();
  elseif (! isvector (p) || isempty (p))
    error ("polyreduce: P must be a non-empty vector");
  end
  p = p(min ([find(p != 0, 1), numel(p)]):end);
end
