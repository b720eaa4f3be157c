function [x, y, d] = curve_samples (caller, x, y)
  % [x, y, d] = curve_samples (caller, x, y)
  %
  % Arrange the data of spline or pchip: x as a column, and y, whose last
  % dimension runs along x, with a row for each point. d is the size of a value.

  x = x(:);
  if (numel (x) < 2)
    error ("%s: at least two points are needed", caller);
  elseif (! isfloat (y))
    y = double (y);
  end
  if (isvector (y))
    d = 1;
    y = y(:);
  else
    d = size (y)(1:end-1);
    y = reshape (y, prod (d), []).';
  end
end
