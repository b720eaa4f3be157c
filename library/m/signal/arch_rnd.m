function y = arch_rnd (a, b, count)
  % y = arch_rnd (a, b, count)
  %
  % Simulate an autoregression with the coefficients b, whose errors have a variance
  % that follows their past squares with the coefficients a. Both start with a constant.

  if (nargin != 3)
    print_usage ();
  elseif (! (isvector (a) && isvector (b) && isscalar (count) && count >= 1 && count == fix (count)))
    error ("arch_rnd: A and B must be vectors, and COUNT a positive integer");
  elseif (! (a(1) > 0))
    error ("arch_rnd: A(1) must be positive");
  end
  errors = randn (count, 1);
  for t = 1:count
    variance = a(1);
    for lag = 1:min (numel (a), t) - 1
      variance += a(lag+1) * errors(t-lag) ^ 2;
    end
    errors(t) *= sqrt (variance);
  end
  y = filter (1, [1; -b(2:end)(:)], b(1) + errors);
end
