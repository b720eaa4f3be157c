function [x, fx, info, output] = fzero (f, x0, options)
  % x = fzero (f, [a, b])
  % x = fzero (f, x0, options)
  % [x, fval, info, output] = fzero (...)
  %
  % Find a zero of f between two points where its sign differs, or near x0, by
  % Brent's method. info is 1 on success, 0 at a limit on the work, -1 if stopped
  % by OutputFcn and -5 at what looks like a pole.

  settings = struct ("Display", "notify", "FunValCheck", "off", "MaxFunEvals", Inf,
                     "MaxIter", Inf, "OutputFcn", [], "TolX", eps);
  if (nargin == 1 && strcmp (f, "defaults"))
    x = settings;
    return;
  elseif (nargin < 2)
    print_usage ();
  elseif (nargin > 2)
    settings = with_defaults ("fzero", settings, options);
  end
  if (nargin > 2 || ! is_function_handle (f))
    f = objective_handle ("fzero", f, settings);
  end

  [far, f_far, x, fx, calls] = find_bracket (f, x0);
  initial_slope = abs ((fx - f_far) / (x - far));
  precision = precision_of (x, fx);
  tolerance = settings.TolX;
  max_iterations = min (settings.MaxIter, settings.MaxFunEvals - calls);
  verbose = strcmp (settings.Display, "iter");
  watched = verbose || ! isempty (settings.OutputFcn);
  if (verbose)
    printf ("\nSearch for a zero in the interval [%g, %g]:\n", min (x, far), max (x, far));
    printf (" Fcn-count    x          f(x)             Procedure\n");
    printf ("%5d %14g %13g        initial\n", calls, x, fx);
  end

  % x is the best point so far, and the zero lies between it and far.
  previous = far;
  f_previous = f_far;
  step = older_step = x - far;
  iterations = 0;
  info = 0;
  while (true)
    if (abs (f_far) < abs (fx))
      previous = x;
      f_previous = fx;
      x = far;
      fx = f_far;
      far = previous;
      f_far = f_previous;
    end
    least = precision * abs (x) + tolerance / 2;
    half = (far - x) / 2;
    if (fx == 0 || abs (half) <= least)
      info = 1;
      break;
    elseif (iterations >= max_iterations)
      break;
    end

    slope = (fx - f_previous) / (x - previous);
    guess = -fx / slope;
    if (previous != far)
      % Inverse quadratic interpolation, as a correction to the secant step.
      bend = ((far - previous) / (f_far - f_previous) - 1 / slope) / (f_far - fx);
      guess += fx * f_previous * bend;
    end
    interpolating = (guess / half >= 0 && abs (guess) < 1.5 * abs (half)
                     && abs (guess) < abs (older_step) / 2 && abs (older_step) >= least);
    if (interpolating)
      older_step = step;
      step = guess;
    else
      step = older_step = half;
    end

    previous = x;
    f_previous = fx;
    x += sign (half) * max (abs (step), least);
    fx = f (x);
    iterations += 1;
    if (isnan (fx))
      error ("Octave:fzero:bracket", "fzero: zero point is not bracketed: the function is NaN at %g", x);
    elseif ((fx > 0) == (f_far > 0))
      far = previous;
      f_far = f_previous;
      step = older_step = x - far;
    end
    if (watched && report (settings, x, fx, calls + iterations, iterations, interpolating))
      info = -1;
      break;
    end
  end

  if (fx == 0)
    far = x;
    f_far = fx;
  elseif (info == 1 && abs ((fx - f_far) / (x - far)) > max (1e6, 0.5 / (precision + tolerance)) * initial_slope)
    info = -5;
  end
  if (wants_summary (settings.Display, info == 1))
    printf ("\n%s.\n\n", summary (info));
  end
  if (nargout > 3)
    [ends, order] = sort ([x, far]);
    output = struct ("iterations", iterations, "funcCount", calls + iterations,
                     "algorithm", "bisection, interpolation",
                     "bracketx", ends, "brackety", [fx, f_far](order));
  end
end

function [a, fa, b, fb, calls] = find_bracket (f, x0)
  a = x0(1);
  fa = f (a);
  calls = 1;
  if (numel (x0) > 1)
    probes = x0(2);
  else
    origin = a;
    if (abs (a) < 0.001)
      origin = merge (a < 0, -0.1, 0.1);
    end
    probes = origin + origin * [-0.01, 0.025, -0.05, 0.1, -0.25, 0.5, -1, 2.5, -5, 10, -50, 100, -500, 1000];
  end
  for b = probes
    fb = f (b);
    calls += 1;
    if (isreal (fb) && sign (fa) * sign (fb) <= 0)
      return;
    end
  end
  error ("Octave:fzero:bracket", "fzero: not a valid initial bracketing");
end

function stop = report (settings, x, fx, calls, iterations, interpolating)
  if (strcmp (settings.Display, "iter"))
    printf ("%5d %14g %13g        %s\n", calls, x, fx, merge (interpolating, "interpolation", "bisection"));
  end
  values = struct ("funccount", calls, "fval", fx, "iteration", iterations);
  stop = ! isempty (settings.OutputFcn) && feval (settings.OutputFcn, x, values, "iter");
end

function text = summary (info)
  switch (info)
    case 1
      text = "Algorithm converged";
    case 0
      text = "Maximum number of iterations or function evaluations reached";
    case -1
      text = "Stopped by OutputFcn";
    otherwise
      text = "Algorithm seemingly converged to a singular point";
  end
end
