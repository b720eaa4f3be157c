function varargout = ode45 (f, times, y0, varargin)
  % [t, y] = ode45 (f, times, y0)
  % [t, y, te, ye, ie] = ode45 (f, times, y0, options)
  % solution = ode45 (...)
  %
  % Solve the non-stiff system y' = f (t, y) by the Dormand-Prince method. times is
  % an interval, or lists the times to report. y has a row for each time, and te, ye
  % and ie describe events. options comes from odeset.

  if (nargin < 3)
    print_usage ();
  end
  [f, times, y0, settings] = read_problem ("ode45", f, times, y0, varargin);
  state = one_step_start (@dormand_prince, 5, 6, 4, explicit_slope (f, settings), times, y0, settings);
  varargout = solve_and_report ("ode45", @one_step_advance, state, times, y0, settings, nargout);
end
