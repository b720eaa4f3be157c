function [x, value, info, output, lambda] = pqpnonneg (C, d, x0, options)
  % x = pqpnonneg (C, d)
  % x = pqpnonneg (C, d, x0, options)
  % [x, value, info, output, lambda] = pqpnonneg (...)
  %
  % Minimise x' * C * x / 2 + d' * x over x >= 0, for a positive definite C. info
  % is 0 if MaxIter was reached.

  settings = struct ("MaxIter", 1e5);
  if (nargin == 1 && strcmp (C, "defaults"))
    x = settings;
    return;
  elseif (nargin < 2)
    print_usage ();
  elseif (! (isnumeric (C) && isnumeric (d) && issquare (C) && ismatrix (d)))
    error ("pqpnonneg: C must be a square numeric matrix and D a numeric vector");
  end
  if (nargin < 3 || isempty (x0))
    x0 = zeros (columns (C), 1);
  end
  if (nargin > 3)
    settings = with_defaults ("pqpnonneg", settings, options);
  end

  [x, iterations, converged, lambda] = nonnegative_minimum (@(free) -C(free,free) \ d(free), @(x) -d - C * x,
                                                            x0, 10 * eps * norm (d, Inf), settings.MaxIter);
  value = x' * (C * x / 2 + d);
  info = iterations * converged;
  output = struct ("algorithm", "nnls-pqp", "iterations", iterations);
end
