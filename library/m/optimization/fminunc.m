function [x, fx, info, output, gradient, hessian] = fminunc (f, x0, options)
  % x = fminunc (f, x0)
  % x = fminunc (f, x0, options)
  % [x, fval, info, output, gradient, hessian] = fminunc (...)
  %
  % Find a local minimum of a smooth function by the BFGS method. info is 1, 2 or
  % 3 when the gradient, the step or the decrease became small; 0 at a limit on
  % the work; -1 if stopped by OutputFcn; -3 if no step lowers f.

  settings = struct ("AutoScaling", "off", "FunValCheck", "off", "FinDiffType", "forward",
                     "GradObj", "off", "MaxFunEvals", [], "MaxIter", 400, "OutputFcn", [],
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
  settings = with_defaults ("fminunc", settings, options);
  f = objective_handle ("fminunc", f, settings);
  derivative = derivative_source (f, settings.GradObj, settings);

  x = x0;
  fx = f (x);
  [gradient, calls] = derivative (x, fx);
  gradient = gradient(:);
  calls += 1;
  units = ones (n, 1);
  if (strcmpi (settings.AutoScaling, "on"))
    units = max (abs (x(:)), abs (settings.TypicalX(:)));
  end
  % The first step is short, so as to stay in the valley where the search starts.
  inverse = full (diag (units .^ 2)) * 0.1 * max (norm (x(:) ./ units), 1) / max (norm (units .* gradient), realmin ());
  iterations = 1;
  slow_steps = stalled = 0;
  f_restart = Inf;
  is_unscaled = true;
  info = 0 - observer_stops (settings.OutputFcn, x, 1, calls, fx, zeros (n, 1), "init");
  while (info == 0 && iterations < settings.MaxIter && calls < settings.MaxFunEvals)
    if (norm (units .* gradient) <= settings.TolFun * min (1, max (norm (x(:)), settings.TolFun)))
      info = 1;
      break;
    end
    direction = -inverse * gradient;
    [step, f_new, search_calls] = line_search (f, x, fx, direction, gradient' * direction);
    calls += search_calls;
    if (f_new < fx)
      slow_steps = (slow_steps + 1) * (fx - f_new <= settings.TolFun * abs (fx));
      x(:) += step;
      fx = f_new;
      [new_gradient, derivative_calls] = derivative (x, fx);
      calls += derivative_calls;
      change = new_gradient(:) - gradient;
      gradient = new_gradient(:);
      inverse = update_inverse (inverse, step, change, is_unscaled);
      is_unscaled = false;
      iterations += 1;

      if (observer_stops (settings.OutputFcn, x, iterations, calls, fx, step, "iter"))
        info = -1;
      elseif (norm (units .* gradient) > settings.TolFun)
        if (max (norm (step), norm (inverse * gradient)) <= settings.TolX * norm (x(:)))
          info = 2;
        elseif (slow_steps > 2)
          info = 3;
        end
      end
    else
      % Near a minimum, rounding in f or in its differences ends the descent.
      info = merge (norm (direction) <= sqrt (settings.TolX) * max (norm (x(:)), 1), 2, -3);
    end

    % So may variables of very different scales, far from one. Better differences and
    % the curvature along each axis tell the two apart.
    if (info != 0 && info != -1 && f_restart - fx > 1e-3 * abs (fx) && calls + 4 * n < settings.MaxFunEvals)
      [slopes, curvatures] = along_axes (f, x, fx, settings.TypicalX);
      calls += 2 * n;
      if (isreal (curvatures) && all (curvatures > 0) && sum (slopes .^ 2 ./ curvatures) > settings.TolFun * max (abs (fx), settings.TolFun))
        settings.FinDiffType = "central";
        derivative = derivative_source (f, settings.GradObj, settings);
        gradient = slopes;
        inverse = full (diag (1 ./ curvatures));
        [stalled, f_restart, info, slow_steps, is_unscaled] = deal (info, fx, 0, 0, false);
      end
    end
  end
  if (info == 0 && f_restart - fx <= 1e-3 * abs (fx))
    info = stalled;
  end

  output = struct ("iterations", iterations, "successful", iterations - 1, "funcCount", calls);
  gradient = reshape (gradient, size (x));
  if (nargout > 5)
    [hessian, ~] = inv (inverse);
  end
end

function [slopes, curvatures] = along_axes (f, x, fx, typical)
  steps = cbrt (precision_of (x, fx)) * max (abs (x(:)), abs (typical(:)));
  ahead = behind = zeros (size (steps));
  for k = 1:numel (x)
    shift = reshape (steps .* ((1:numel (x))' == k), size (x));
    ahead(k) = f (x + shift) - fx;
    behind(k) = f (x - shift) - fx;
  end
  slopes = (ahead - behind) ./ (2 * steps);
  curvatures = (ahead + behind) ./ steps .^ 2;
end

function [step, value, calls] = line_search (f, x, fx, direction, slope)
  along = @(t) f (x + reshape (t * direction, size (x)));
  t = 1;
  value = along (t);
  calls = 1;
  while (! (isreal (value) && value <= fx + 1e-4 * t * slope) && calls < 40)
    t *= min (max (-slope * t / (2 * (real (value) - fx - slope * t)), 0.1), 0.5);
    value = along (t);
    calls += 1;
  end
  % While the fall is nearly as steep as at the start, a longer step pays.
  while (t >= 1 && value < fx + 0.75 * t * slope && calls < 40)
    further = along (2 * t);
    calls += 1;
    if (! (isreal (further) && further < value))
      break;
    end
    t *= 2;
    value = further;
  end
  step = t * direction;
end

function inverse = update_inverse (inverse, step, change, rescale)
  curvature = step' * change;
  if (curvature <= 1e-10 * norm (step) * norm (change))
    return;
  elseif (rescale)
    inverse *= curvature / (change' * inverse * change);
  end
  image = inverse * change;
  half = ((1 + change' * image / curvature) / 2 * step - image) / curvature;
  inverse += half * step' + step * half';
end
