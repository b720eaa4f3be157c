function q = cumtrapz (varargin)
  % q = cumtrapz (y)
  % q = cumtrapz (x, y)
  % q = cumtrapz (..., dim)
  %
  % The running integral of y along dim by the trapezoidal rule, starting from 0.
  % The arguments are those of trapz.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  [areas, dim] = trapezoids ("cumtrapz", varargin{:});
  shape = size (areas);
  shape(dim) = 1;
  q = cat (dim, zeros (shape), cumsum (areas, dim) / 2);
end
