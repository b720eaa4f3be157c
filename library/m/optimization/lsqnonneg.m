function [x, resnorm, residual, info, output, lambda] = lsqnonneg (C, d, x0, options)
  % x = lsqnonneg (C, d)
  % x = lsqnonneg (C, d, x0, options)
  % [x, resnorm, residual, info, output, lambda] = lsqnonneg (...)
  %
  % Minimise norm (C * x - d) over x >= 0. info is 0 if MaxIter was reached.

  settings = struct ("MaxIter", 1e5);
  if (nargin == 1 && strcmp (C, "defaults"))
    x = settings;
    return;
  elseif (nargin < 2)
    print_usage ();
  elseif (! (isnumeric (C) && isnumeric (d) && ismatrix (C) && ismatrix (d)))
    error ("lsqnonneg: C and D must be numeric matrices");
  end
  if (nargin < 3 || isempty (x0))
    x0 = zeros (columns (C), 1);
  end
  settings.TolX = 10 * eps (class (C)) * norm (C, 1) * norm (d, Inf);
  if (nargin > 3)
    settings = with_defaults ("lsqnonneg", settings, options);
  end

  [x, iterations, converged, lambda] = nonnegative_minimum (@(free) C(:,free) \ d, @(x) C' * (d - C * x),
                                                            x0, settings.TolX, settings.MaxIter);
  residual = d - C * x;
  resnorm = sumsq (residual);
  info = iterations * converged;
  output = struct ("algorithm", "nnls", "iterations", iterations);
end
