function [x, fx, info, output] = fminsearch (f, x0, options, varargin)
  % x = fminsearch (f, x0)
  % x = fminsearch (f, x0, options)
  % x = fminsearch (problem)
  % [x, fval, info, output] = fminsearch (...)
  %
  % Find a local minimum of f near x0 without derivatives, by the simplex method
  % of Nelder and Mead. info is 1 on success, 0 at a limit on the work and -1 if
  % stopped by OutputFcn. problem has the fields objective, x0, solver and options.

  settings = struct ("Display", "notify", "FunValCheck", "off", "MaxFunEvals", [],
                     "MaxIter", [], "OutputFcn", [], "TolFun", 1e-4, "TolX", 1e-4);
  if (nargin < 1 || nargin > 3)
    print_usage ();
  elseif (nargin == 1 && strcmp (f, "defaults"))
    x = settings;
    return;
  elseif (nargin == 1)
    [f, x0, options] = read_problem (f);
  elseif (nargin == 2)
    options = [];
  end
  n = numel (x0);
  settings.MaxFunEvals = settings.MaxIter = 200 * n;
  settings = with_defaults ("fminsearch", settings, options);
  f = objective_handle ("fminsearch", f, settings);
  shape = size (x0);
  watched = strcmp (settings.Display, "iter") || ! isempty (settings.OutputFcn);

  % A regular simplex, with edges as long as the largest element of x0.
  edge = max (norm (x0(:), Inf), 1);
  vertices = x0(:) + edge / (n * sqrt (2)) * [zeros(n, 1), sqrt(n + 1) - 1 + n * eye(n)];
  values = zeros (1, n + 1, class (vertices));
  for k = 1:n + 1
    values(k) = f (reshape (vertices(:,k), shape));
  end
  calls = n + 1;
  iterations = 0;
  move = "initial";
  info = 0;
  while (true)
    [values, order] = sort (values);
    vertices = vertices(:,order);
    best = vertices(:,1);
    if (watched && iterations == 0)
      report (settings, reshape (best, shape), values(1), calls, 0, move, "init");
    end
    iterations += 1;
    extent = norm (vertices(:,2:end) - best, 1) / max (1, norm (best, 1));
    if (iterations > settings.MaxIter || calls > settings.MaxFunEvals)
      break;
    elseif (watched && report (settings, reshape (best, shape), values(1), calls, iterations, move, "iter"))
      info = -1;
      break;
    elseif (extent <= settings.TolX && values(end) - values(1) <= settings.TolFun)
      info = 1;
      break;
    end

    centroid = sum (vertices(:,1:n), 2) / n;
    point = 2 * centroid - vertices(:,end);
    value = f (reshape (point, shape));
    calls += 1;
    move = "reflect";
    if (value < values(1))
      further = 2 * point - centroid;
      further_value = f (reshape (further, shape));
      calls += 1;
      if (further_value < values(1))
        point = further;
        value = further_value;
        move = "expand";
      end
    elseif (! (value < values(n)))
      if (! (value < values(end)))
        point = vertices(:,end);
      end
      point = (point + centroid) / 2;
      value = f (reshape (point, shape));
      calls += 1;
      move = "contract";
    end

    if (value < values(n))
      vertices(:,end) = point;
      values(end) = value;
    else
      vertices = (vertices + best) / 2;
      for k = 2:n + 1
        values(k) = f (reshape (vertices(:,k), shape));
      end
      calls += n;
      move = "shrink";
    end
  end

  x = reshape (best, shape);
  fx = values(1);
  if (watched)
    report (settings, x, fx, calls, iterations, move, "done");
  end
  if (info == 1)
    message = "Algorithm converged to within TolX and TolFun\n";
  elseif (info == -1)
    message = "Stopped by OutputFcn\n";
  elseif (iterations > settings.MaxIter)
    message = "Exceeded maximum iterations\n";
  else
    message = "Exceeded maximum number of function evaluations\n";
  end
  if (wants_summary (settings.Display, info == 1))
    puts (message);
  end
  output = struct ("iterations", iterations, "funcCount", calls,
                   "algorithm", "Nelder-Mead simplex direct search", "message", message);
end

function [f, x0, options] = read_problem (problem)
  if (! all (isfield (problem, {"objective", "x0", "solver"})))
    error ("fminsearch: PROBLEM must be a structure with the fields objective, x0 and solver");
  elseif (! strcmp (problem.solver, "fminsearch"))
    error ('fminsearch: problem.solver must be set to "fminsearch"');
  end
  f = problem.objective;
  x0 = problem.x0;
  options = [];
  if (isfield (problem, "options"))
    options = problem.options;
  end
end

function stop = report (settings, x, fx, calls, iterations, move, state)
  if (strcmp (settings.Display, "iter") && strcmp (state, "iter"))
    printf ("Iter. %2d,  how = %-10s nf = %3d,  f = %.4e\n", iterations, [move, ","], calls, fx);
  end
  values = struct ("iteration", iterations, "funccount", calls, "fval", fx, "procedure", move);
  stop = ! isempty (settings.OutputFcn) && feval (settings.OutputFcn, x, values, state);
end
