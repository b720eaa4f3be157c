function q = integral3 (f, xa, xb, ya, yb, za, zb, varargin)
  % q = integral3 (f, xa, xb, ya, yb, za, zb)
  % q = integral3 (..., property, value, ...)
  %
  % Integrate f (x, y, z); ya and yb may be functions of x, and za and zb of x and y.
  % The properties are those of integral2.

  if (nargin < 7)
    print_usage ();
  end
  q = integrate_region ("integral3", f, {xa, xb, ya, yb, za, zb}, varargin);
end
