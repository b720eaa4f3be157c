function varargout = ode23 (f, times, y0, varargin)
  % [t, y] = ode23 (f, times, y0)
  % [t, y, te, ye, ie] = ode23 (f, times, y0, options)
  % solution = ode23 (...)
  %
  % Solve the non-stiff system y' = f (t, y) by the Bogacki-Shampine method, which
  % suits loose tolerances. The arguments are those of ode45.

  if (nargin < 3)
    print_usage ();
  end
  [f, times, y0, settings] = read_problem ("ode23", f, times, y0, varargin);
  state = one_step_start (@bogacki_shampine, 3, 3, 3, explicit_slope (f, settings), times, y0, settings);
  varargout = solve_and_report ("ode23", @one_step_advance, state, times, y0, settings, nargout);
end

function [y_new, deviation, k4, curve] = bogacki_shampine (f, t, y, k1, h)
  k2 = slope_at (f, t + h / 2, y + (h / 2) * k1);
  k3 = slope_at (f, t + 3/4 * h, y + (3/4 * h) * k2);
  mean_slope = 2/9 * k1 + k2 / 3 + 4/9 * k3;
  y_new = y + h * mean_slope;
  k4 = slope_at (f, t + h, y_new);
  deviation = h * (-5/72 * k1 + k2 / 12 + k3 / 9 - k4 / 8);
  curve = [k1, mean_slope, k4] * (h * [1, -2, 1; 0, 3, -2; 0, -1, 1]);
end
