function [num, den] = padecoef (delay, n)
  % [num, den] = padecoef (delay)
  % [num, den] = padecoef (delay, n)
  %
  % The Pade approximant of order n, 1 by default, to exp (-s * delay).

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    n = 1;
  end
  is_valid = @(value) isnumeric (value) && isscalar (value) && isreal (value) && value >= 0;
  if (! (is_valid (delay) && is_valid (n)))
    error ("padecoef: the delay and the order must be non-negative scalars");
  end
  n = round (n);
  powers = n:-1:0;
  den = cumprod ([1, (n+1:2*n) .* (n:-1:1) ./ (1:n)]) .* delay .^ powers;
  num = den .* (-1) .^ powers;
end
