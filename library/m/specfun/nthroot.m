function y = nthroot (x, n)
  % y = nthroot (x, n)
  %
  % The real root of order n of each element of x.

  if (nargin != 2)
    print_usage ();
  elseif (! isreal (x))
    error ("nthroot: X must not contain complex values");
  elseif (! (isreal (n) && isscalar (n) && n != 0))
    error ("nthroot: N must be a real nonzero scalar");
  elseif (n < 0)
    y = 1 ./ nthroot (x, -n);
    return;
  elseif (n == 3)
    y = cbrt (x);
    return;
  elseif (mod (n, 2) != 1 && any (x(:) < 0))
    error ("nthroot: N must be an odd integer if X contains negative values");
  end

  y = sign (x) .* abs (x) .^ (1 / n);
  if (n == fix (n) && n < Inf)
    % 1 / n is rounded; a Newton step makes perfect powers come out exactly.
    correction = (x ./ y .^ (n - 1) - y) / n;
    correction(! isfinite (correction)) = 0;
    y += correction;
  end
end
