function q = polyint (p, k)
  % q = polyint (p)
  % q = polyint (p, k)
  %
  % The integral of the polynomial p, with the constant term k or 0.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    k = 0;
  end
  if (! (isscalar (k) && (isvector (p) || isempty (p))))
    error ("polyint: P must be a vector and K a scalar");
  elseif (isempty (p))
    q = [];
  else
    q = [p(:).' ./ (numel (p):-1:1), k];
  end
end
