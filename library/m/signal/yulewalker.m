function [a, variance] = yulewalker (c)
  % [a, variance] = yulewalker (c)
  %
  % The autoregression whose autocovariances from lag 0 are c, and the variance of
  % its noise.

  if (nargin < 1)
    print_usage ();
  end
  c = c(:);
  a = toeplitz (c(1:end-1)) \ c(2:end);
  variance = c(1) - a' * c(2:end);
end
