function varargout = ode15s (f, times, y0, varargin)
  % [t, y] = ode15s (f, times, y0)
  % [t, y, te, ye, ie] = ode15s (f, times, y0, options)
  % solution = ode15s (...)
  %
  % Solve the stiff system Mass * y' = f (t, y), whose mass matrix may be singular,
  % by backward differentiation formulas. The arguments are those of ode45.

  if (nargin < 3)
    print_usage ();
  end
  [f, times, y0, settings] = read_problem ("ode15s", f, times, y0, varargin);
  state = stiff_start (f, times, y0, settings);
  varargout = solve_and_report ("ode15s", @bdf_advance, state, times, y0, settings, nargout);
end
