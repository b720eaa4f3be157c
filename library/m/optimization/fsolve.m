function [x, fx, info, output, jacobian] = fsolve (f, x0, options)
  % x = fsolve (f, x0)
  % x = fsolve (f, x0, options)
  % [x, fval, info, output, jacobian] = fsolve (...)
  %
  % Solve f (x) = 0, or minimise the norm of f (x), by Powell's dogleg method. info
  % is 1, 2 or 3 when the residual, the step or the decrease became small; 0 at a
  % limit on the work; -1 if stopped by OutputFcn; -2 if the Jacobian vanished;
  % -3 if the trust region did.

  settings = struct ("AutoScaling", "off", "ComplexEqn", "off", "FunValCheck", "off",
                     "FinDiffType", "forward", "Jacobian", "off", "MaxFunEvals", [],
                     "MaxIter", 400, "OutputFcn", [], "Updating", "off",
                     "TolFun", 1e-6, "TolX", 1e-6, "TypicalX", []);
  if (nargin == 1 && strcmp (f, "defaults"))
    x = settings;
    return;
  elseif (nargin < 2 || ! isnumeric (x0))
    print_usage ();
  elseif (nargin < 3)
    options = [];
  end
  n = numel (x0);
  settings.MaxFunEvals = 100 * n;
  settings.TypicalX = 1;
  settings = with_defaults ("fsolve", settings, options);
  f = objective_handle ("fsolve", f, settings);
  derivative = derivative_source (f, settings.Jacobian, settings);
  updating = strcmpi (settings.Updating, "on");
  scaling = strcmpi (settings.AutoScaling, "on");

  x = x0;
  fx = f (x);
  residual = norm (fx(:));
  calls = iterations = 1;
  successes = 0;
  weights = ones (n, 1);
  radius = [];
  jacobian = [];
  is_stale = true;
  info = 0 - observer_stops (settings.OutputFcn, x, 1, calls, residual, zeros (n, 1), "init");
  while (info == 0 && iterations < settings.MaxIter && calls < settings.MaxFunEvals)
    if (is_stale)
      [jacobian, derivative_calls] = derivative (x, fx);
      calls += derivative_calls;
      is_stale = is_approximate = false;
      if (! isequal (size (jacobian), [numel(fx), n]))
        error ("fsolve: the Jacobian must be %d by %d", numel (fx), n);
      elseif (scaling)
        weights = max (weights * (iterations > 1) / 10, full (sqrt (sumsq (jacobian, 1)))');
        weights(weights == 0) = 1;
      end
    end
    if (residual == 0)
      info = 1;
      break;
    elseif (! any (jacobian' * fx(:)))
      info = -2;
      break;
    elseif (isempty (radius))
      radius = max (norm (weights .* x(:)), 1);
    end

    step = dogleg (jacobian * diag (1 ./ weights), fx(:), radius) ./ weights;
    step_length = norm (weights .* step);
    trial = x + reshape (step, size (x));
    f_trial = f (trial);
    calls += 1;
    iterations += 1;
    predicted = fx(:) + jacobian * step;
    decrease = 1 - (norm (f_trial(:)) / residual) ^ 2;
    agreement = decrease / max (1 - (norm (predicted) / residual) ^ 2, realmin ());
    if (! (agreement >= 0.1))
      is_stale = is_approximate;
      radius = merge (is_stale, radius, step_length / 2);
    elseif (agreement > 0.5)
      radius = max (radius, 2 * step_length);
    end

    accepted = agreement > 1e-4;
    if (accepted)
      x = trial;
      fx = f_trial;
      residual = norm (fx(:));
      successes += 1;
      if (updating && ! issparse (jacobian) && decrease > 0.5)
        jacobian += (fx(:) - predicted) * step' / sumsq (step);
        is_approximate = true;
      else
        is_stale = true;
      end
    end

    x_length = norm (weights .* x(:));
    if (observer_stops (settings.OutputFcn, x, iterations, calls, residual, step, "iter"))
      info = -1;
    elseif (residual <= settings.TolFun * min (1, max (x_length, settings.TolFun)))
      info = 1;
    elseif (accepted && step_length <= settings.TolX * x_length && decrease < 0.9)
      info = 2;
    elseif (accepted && decrease <= settings.TolFun && agreement >= 0.1)
      info = 3;
    elseif (! (radius > 10 * eps (class (x)) * x_length))
      info = merge (step_length <= settings.TolX * x_length && successes > 0 && is_stationary (jacobian, fx(:), x), 2, -3);
    end
  end
  output = struct ("iterations", iterations, "successful", successes, "funcCount", calls);
end

function yes = is_stationary (jacobian, fx, x)
  % Rounding can hide the last decrease when a full Newton step is already tiny.
  yes = norm (newton_step (jacobian, fx)) <= 1e-6 * norm (x(:));
end

function step = dogleg (jacobian, fx, radius)
  step = newton_step (jacobian, fx);
  if (norm (step) <= radius)
    return;
  end
  gradient = jacobian' * fx;
  descent = -gradient / norm (gradient);
  reach = norm (gradient) / sumsq (jacobian * descent);
  if (reach >= radius || ! all (isfinite (step)))
    step = min (reach, radius) * descent;
    return;
  end
  % Go from the lowest point down the gradient towards Newton's, up to the radius.
  corner = reach * descent;
  onward = (step - corner) / norm (step - corner);
  overlap = real (corner' * onward);
  step = corner + (sqrt (overlap ^ 2 + radius ^ 2 - reach ^ 2) - overlap) * onward;
end

function step = newton_step (jacobian, fx)
  warning ("off", "Octave:singular-matrix", "local");
  warning ("off", "Octave:nearly-singular-matrix", "local");
  step = -(jacobian \ fx);
end
