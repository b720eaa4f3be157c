function [q, err, calls] = quad2d (f, xa, xb, ya, yb, varargin)
  % q = quad2d (f, xa, xb, ya, yb)
  % [q, err, calls] = quad2d (f, xa, xb, ya, yb, property, value, ...)
  %
  % Integrate f (x, y) over a bounded region; ya and yb may be functions of x. The
  % properties are "AbsTol", "RelTol", "MaxFunEvals", "Singular" and "Vectorized".

  if (nargin < 5)
    print_usage ();
  end
  defaults = struct ("MaxFunEvals", 5000, "Singular", true, "FailurePlot", false);
  [f, limits, settings] = region_problem ("quad2d", f, {xa, xb, ya, yb}, defaults, varargin);
  if (settings.MaxFunEvals != fix (settings.MaxFunEvals))
    error ("quad2d: MaxFunEvals must be an integer");
  elseif (settings.FailurePlot)
    error ("Octave:undefined-function", "quad2d: FailurePlot is not supported");
  end
  [q, err, calls] = tiled_cubature ("quad2d", f, limits, settings);
end
