function [q, err] = integral2 (f, xa, xb, ya, yb, varargin)
  % q = integral2 (f, xa, xb, ya, yb)
  % [q, err] = integral2 (f, xa, xb, ya, yb, property, value, ...)
  %
  % Integrate f (x, y); ya and yb may be functions of x. The properties are "AbsTol",
  % "RelTol", "Vectorized" and "Method" ("auto", "tiled" or "iterated").

  if (nargin < 5)
    print_usage ();
  end
  [q, err] = integrate_region ("integral2", f, {xa, xb, ya, yb}, varargin);
end
