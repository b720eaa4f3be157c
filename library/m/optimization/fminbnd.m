function [x, fx, info, output] = fminbnd (f, low, high, options)
  % x = fminbnd (f, a, b)
  % x = fminbnd (f, a, b, options)
  % [x, fval, info, output] = fminbnd (...)
  %
  % Find a local minimum of f between a and b, by Brent's method. info is 1 on
  % success, 0 at a limit on the work and -1 if stopped by OutputFcn.

  settings = struct ("Display", "notify", "FunValCheck", "off", "MaxFunEvals", 500,
                     "MaxIter", 500, "OutputFcn", [], "TolX", 1e-4);
  if (nargin == 1 && strcmp (f, "defaults"))
    x = settings;
    return;
  elseif (nargin < 3)
    print_usage ();
  elseif (low > high)
    error ("Octave:invalid-input-arg", "fminbnd: the lower bound cannot be greater than the upper one");
  elseif (nargin > 3)
    settings = with_defaults ("fminbnd", settings, options);
  end
  if (nargin > 3 || ! is_function_handle (f))
    f = objective_handle ("fminbnd", f, settings);
  end
  tolerance = settings.TolX;
  max_iterations = min (settings.MaxIter, settings.MaxFunEvals - 1);
  verbose = strcmp (settings.Display, "iter");
  watched = verbose || ! isempty (settings.OutputFcn);
  if (verbose)
    printf ("\n Fcn-count     x          f(x)         Procedure\n");
  end

  % x, second and third are the three best points, in that order.
  golden = (3 - sqrt (5)) / 2;
  x = second = third = low + golden * (high - low);
  fx = f_second = f_third = f (x);
  precision = precision_of (x, fx);
  step = older_step = 0;
  iterations = 0;
  info = 0;
  while (iterations < max_iterations)
    least = 2 * precision * abs (x) + tolerance / 3;
    if (max (x - low, high - x) <= 2 * least)
      info = 1;
      break;
    end

    room = merge (x < (low + high) / 2, high - x, low - x);
    near = (x - second) * (fx - f_third);
    far = (x - third) * (fx - f_second);
    vertex = ((x - second) * near - (x - third) * far) / (2 * (far - near));
    parabolic = (abs (older_step) > least && abs (vertex) < abs (older_step) / 2
                 && x + vertex > low && x + vertex < high);
    if (parabolic)
      older_step = step;
      step = vertex;
      if (min (x + step - low, high - x - step) < 2 * least)
        step = sign (room) * least;
      end
    else
      older_step = room;
      step = golden * room;
    end
    trial = x + merge (step < 0, -1, 1) * max (abs (step), least);
    f_trial = f (trial);
    iterations += 1;

    improved = f_trial < fx;
    worse = merge (improved, x, trial);
    if ((trial < x) == improved)
      high = worse;
    else
      low = worse;
    end
    if (improved || f_trial <= f_second || second == x)
      third = second;
      f_third = f_second;
      second = worse;
      f_second = max (fx, f_trial);
    elseif (f_trial <= f_third || third == x || third == second)
      third = trial;
      f_third = f_trial;
    end
    if (improved)
      x = trial;
      fx = f_trial;
    end

    if (watched)
      if (verbose)
        printf ("%5d %14.5f %11.5f\t%s\n", iterations, trial, f_trial, merge (parabolic, "parabolic", "golden"));
      end
      values = struct ("funccount", iterations + 1, "fval", fx, "iteration", iterations);
      if (! isempty (settings.OutputFcn) && feval (settings.OutputFcn, x, values, "iter"))
        info = -1;
        break;
      end
    end
  end

  if (wants_summary (settings.Display, info == 1))
    reasons = {"Stopped by OutputFcn", "Reached MaxIter or MaxFunEvals", "Converged to within TolX"};
    printf ("%s, with the function value %g.\n", reasons{info+2}, fx);
  end
  if (nargout > 3)
    output = struct ("iterations", iterations, "funcCount", iterations + 1,
                     "algorithm", "golden section search, parabolic interpolation", "bracket", [low, high]);
  end
end
