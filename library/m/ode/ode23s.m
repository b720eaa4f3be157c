function varargout = ode23s (f, times, y0, varargin)
  % [t, y] = ode23s (f, times, y0)
  % [t, y, te, ye, ie] = ode23s (f, times, y0, options)
  % solution = ode23s (...)
  %
  % Solve the stiff system y' = f (t, y) by a Rosenbrock method of order 2, which
  % suits loose tolerances. The arguments are those of ode45; a mass matrix must be
  % constant.

  if (nargin < 3)
    print_usage ();
  end
  [f, times, y0, settings] = read_problem ("ode23s", f, times, y0, varargin);
  mass = settings.Mass;
  if (is_function_handle (mass))
    mass = mass (times(1), y0);
  elseif (isempty (mass))
    mass = eye (numel (y0));
  end
  settings.NonNegative = [];
  jacobian = jacobian_source (f, settings);
  attempt = @(f, t, y, slope, h) rosenbrock (f, t, y, slope, h, jacobian, mass);
  state = one_step_start (attempt, 2, 3, 2, f, times, y0, settings);
  varargout = solve_and_report ("ode23s", @one_step_advance, state, times, y0, settings, nargout);
end

function [y_new, deviation, f2, curve] = rosenbrock (f, t, y, f0, h, jacobian, mass)
  % The modified formula of Shampine and Reichelt.
  d = 1 / (2 + sqrt (2));
  delay = sign (h) * min (sqrt (eps) * max (abs (t), abs (t + h)), abs (h));
  drift = h * d * (f (t + delay, y)(:) - f0) / delay;
  solve = linear_solver (mass - h * d * jacobian (t, y));
  k1 = solve (f0 + drift);
  f1 = f (t + h / 2, y + (h / 2) * k1)(:);
  k2 = solve (f1 - mass * k1) + k1;
  y_new = y + h * k2;
  f2 = f (t + h, y_new)(:);
  k3 = solve (f2 - (6 + sqrt (2)) * (mass * k2 - f1) - 2 * (mass * k1 - f0) + drift);
  deviation = h / 6 * (k1 - 2 * k2 + k3);
  curve = h / (1 - 2 * d) * [k1 - 2 * d * k2, k2 - k1];
end
