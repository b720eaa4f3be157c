function X = autoreg_matrix (y, k)
  % X = autoreg_matrix (y, k)
  %
  % The regressors of an autoregression: ones, then y delayed by 1 to k steps.

  if (nargin != 2)
    print_usage ();
  elseif (! (isvector (y) && k <= numel (y)))
    error ("autoreg_matrix: Y must be a vector of at least K elements");
  end
  X = [ones(numel (y), 1), zeros(numel (y), k)];
  for lag = 1:k
    X(lag+1:end,lag+1) = y(1:end-lag);
  end
end
