function x = arma_rnd (a, b, variance, count, warm_up)
  % x = arma_rnd (a, b, variance, count)
  % x = arma_rnd (a, b, variance, count, warm_up)
  %
  % Simulate count values of the ARMA process with autoregressive coefficients a
  % and moving-average coefficients b, after warm_up values, 100 by default.

  if (nargin < 4)
    print_usage ();
  elseif (nargin < 5)
    warm_up = 100;
  end
  if (min (size (a)) > 1 || min (size (b)) > 1 || ! isscalar (count) || ! isscalar (warm_up))
    error ("arma_rnd: A and B must be vectors, and the lengths scalars");
  end
  x = filter ([1; b(:)], [1; -a(:)], sqrt (variance) * randn (count + warm_up, 1));
  x = x(warm_up+1:end);
end
