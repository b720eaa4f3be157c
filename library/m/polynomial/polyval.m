function [y, dy] = polyval (p, x, s, mu)
  % y = polyval (p, x)
  % y = polyval (p, x, [], mu)
  % [y, dy] = polyval (p, x, s, mu)
  %
  % Evaluate the polynomial p at x, or at (x - mu(1)) / mu(2). Given the
  % structure s from polyfit, dy is the standard error of a prediction.

  if (nargin < 2 || (nargout > 1 && nargin < 3))
    print_usage ();
  elseif (! (isfloat (p) && (isvector (p) || isempty (p))))
    error ("polyval: P must be a floating point vector");
  elseif (! isfloat (x))
    error ("polyval: X must be floating point");
  end
  if (nargin > 3 && ! isempty (mu))
    if (! (isfloat (mu) && numel (mu) >= 2))
      error ("polyval: MU must hold a centre and a scale");
    end
    x = (x - mu(1)) / mu(2);
  end

  if (numel (p) > 1)
    y = p(1) * x + p(2);
    for k = 3:numel (p)
      y = y .* x + p(k);
    end
  else
    y = sum (p(:)) * ones (size (x), class (x));
  end

  if (nargout > 1)
    if (! (isstruct (s) && all (isfield (s, {"R", "normr", "df"}))))
      error ("polyval: S must be a structure from polyfit, with the fields R, normr and df");
    end
    leverage = sumsq ((x(:) .^ (numel (p) - 1:-1:0)) / s.R, 2);
    dy = reshape (sqrt (1 + leverage) * s.normr / sqrt (s.df), size (x));
  end
end
