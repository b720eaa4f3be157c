% n = nextpow2 (x)
%
% For each element, the least integer n with 2^n >= abs (x).  Zero gives zero.
function n = nextpow2 (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x) || ~isreal (x))
    error ("nextpow2: X must be real and numeric");
  elseif (isinteger (x))
    % Rounding to double can only move a value down onto a power of two.
    n = nextpow2 (double (x));
    n = cast (n + (abs (x) > cast (2 .^ n, class (x))), class (x));
    return;
  end
  x = abs (x);
  [fraction, n] = log2 (x);
  n -= fraction == 0.5;
  special = ~isfinite (x);
  n(special) = x(special);
end
