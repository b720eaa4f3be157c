function varargout = ode15i (f, times, y0, slope, varargin)
  % [t, y] = ode15i (f, times, y0, yp0)
  % [t, y, te, ye, ie] = ode15i (f, times, y0, yp0, options)
  % solution = ode15i (...)
  %
  % Solve the implicit system f (t, y, y') = 0 by backward differentiation formulas.
  % y0 and yp0 must satisfy it; see decic. The other arguments are those of ode45.

  if (nargin < 4)
    print_usage ();
  end
  [f, times, y0, settings] = read_problem ("ode15i", f, times, y0, varargin);
  if (! (isnumeric (slope) && isvector (slope)))
    error ("Octave:invalid-input-arg", "ode15i: YP0 must be a numeric vector");
  elseif (numel (slope) != numel (y0))
    error ("Octave:invalid-input-arg", "ode15i: y0 must have %d elements, as yp0 does", numel (slope));
  end
  slope = double (slope(:));

  partials = settings.Jacobian;
  if (isempty (partials))
    partials = @(t, y, slope) estimate_partials (f, t, y, slope, settings);
  elseif (iscell (partials))
    partials = @(t, y, slope) partials{:};
  end
  state = bdf_start (f, partials, times, y0, slope, settings);
  varargout = solve_and_report ("ode15i", @bdf_advance, state, times, y0, settings, nargout);
end
