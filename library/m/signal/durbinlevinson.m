function [phi, variance] = durbinlevinson (c, phi, variance)
  % [phi, variance] = durbinlevinson (c)
  % [phi, variance] = durbinlevinson (c, phi, variance)
  %
  % The best linear predictor from the autocovariances c, and its error, by the
  % Durbin-Levinson recursion. Given a predictor, raise its order by one. phi
  % starts with the longest lag.

  if (nargin == 1)
    phi = [];
    variance = c(1);
    orders = 1:numel (c) - 1;
  elseif (nargin == 3)
    orders = numel (phi) + 1;
  else
    print_usage ();
  end
  c = c(:);
  phi = reshape (phi, 1, []);
  for t = orders
    reflection = (c(t+1) - phi * c(2:t)) / variance;
    phi = [reflection, phi - reflection * flip(phi)];
    variance *= 1 - reflection ^ 2;
  end
end
