function [x, value, code, extra] = glpk (c, A, b, varargin)
  % [x, value, code, extra] = glpk (c, A, b)
  % [x, value, code, extra] = glpk (c, A, b, lb, ub, ctype, vartype, sense, param)
  %
  % Solve a linear or mixed integer program: minimise c' * x, or maximise it if
  % sense is -1, for lb <= x <= ub. ctype has a letter for each row of A * x: "S"
  % equal to b, "U" at most b, "L" at least b, "D" within -b to b, "F" free.
  % vartype has "C" or "I" for each variable. code is 0, 4 for crossed bounds, 8
  % or 9 at param.itlim or param.tmlim, 10 if infeasible and 11 if unbounded.

  if (nargin < 3 || nargin > 9)
    print_usage ();
  end
  started = time ();
  problem = read_problem (c, A, b, varargin);
  [m, n] = size (A);
  settings = with_defaults ("glpk", struct ("itlim", Inf, "tmlim", Inf, "presol", 1, "tolint", 1e-5, "save", 0), problem.param);
  if (settings.save)
    error ("Octave:undefined-function", "glpk: saving the problem to a file is not supported");
  end

  row_scale = full (max (abs (A), [], 2));
  row_scale(row_scale == 0) = 1;
  row_scale = 2 .^ -round (log2 (row_scale));
  system = diag (row_scale) * double (A);
  system = [system, -eye(m)];
  cost = [problem.sense * double(c(:)); zeros(m, 1)];
  low = [problem.low; row_scale .* problem.row_low];
  high = [problem.high; row_scale .* problem.row_high];

  if (any (low > high))
    outcome = "bounds";
  elseif (isempty (problem.integers))
    [state, outcome] = simplex (system, cost, low, high, [], settings.itlim);
  else
    [state, outcome] = branch_and_bound (system, cost, low, high, problem.integers, settings, started);
  end

  outcomes = strcmp (outcome, {"optimal", "bounds", "limit", "time", "infeasible", "unbounded"});
  code = [0, 4, 8, 9, 10, 11](outcomes);
  status = merge (code == 0, 5, -1);
  if (code >= 10 && ! settings.presol && isempty (problem.integers))
    status = merge (code == 10, 4, 6);
    code = 0;
  end
  if (code != 0)
    state = struct ("z", NA (n, 1), "dual", NA (m, 1), "reduced", NA (n, 1));
  end
  x = state.z(1:n);
  value = c(:)' * x;
  extra = struct ();
  if (isempty (problem.integers))
    extra.lambda = problem.sense * row_scale .* state.dual + 0;
    extra.redcosts = problem.sense * state.reduced(1:n) + 0;
  end
  extra.time = floor (time () - started);
  extra.status = status;
end

function problem = read_problem (c, A, b, args)
  [m, n] = size (A);
  is_data = @(values) isreal (values) && ! ischar (values) && all (isfinite (nonzeros (values)));
  if (! (is_data (c) && is_data (A) && is_data (b)))
    error ("glpk: C, A and B must be real and finite");
  elseif (! (isvector (c) && numel (c) == n && numel (b) == m && m > 0))
    error ("glpk: C must have an element for each column of A, and B one for each row");
  end

  defaults = {zeros(n, 1), Inf(n, 1), repmat("S", m, 1), repmat("C", n, 1), 1, []};
  given = ! cellfun ("isempty", args);
  defaults(given) = args(given);
  [low, high, row_types, variable_types, sense, param] = defaults{:};
  if (! (isreal (low) && isreal (high) && numel (low) == n && numel (high) == n && ! any (isnan ([low(:); high(:)]))))
    error ("glpk: LB and UB must have a real bound for each variable");
  elseif (! (ischar (row_types) && numel (row_types) == m && all (any (row_types(:) == "FUSLD", 2))))
    error ("glpk: CTYPE must have one of F, U, S, L and D for each constraint");
  elseif (! (ischar (variable_types) && numel (variable_types) == n && all (any (variable_types(:) == "CI", 2))))
    error ("glpk: VARTYPE must have C or I for each variable");
  elseif (! (isscalar (sense) && is_data (sense)))
    error ("glpk: SENSE must be 1 or -1");
  end

  row_low = row_high = full (double (b(:)));
  row_low(row_types == "D") *= -1;
  row_low(row_types == "U" | row_types == "F") = -Inf;
  row_high(row_types == "L" | row_types == "F") = Inf;
  problem = struct ("low", full (double (low(:))), "high", full (double (high(:))),
                    "row_low", row_low, "row_high", row_high, "integers", find (variable_types(:) == "I"),
                    "sense", merge (sense < 0, -1, 1), "param", {param});
end

function [best, outcome] = branch_and_bound (system, cost, low, high, integers, settings, started)
  low(integers) = ceil (low(integers));
  high(integers) = floor (high(integers));
  % When every solution has a whole value, a better one is better by at least 1.
  is_whole = all (cost == fix (cost)) && nnz (cost(integers)) == nnz (cost);
  best = [];
  cutoff = Inf;
  outcome = "infeasible";
  waiting = {struct("low", low, "high", high, "state", [])};
  while (! isempty (waiting))
    node = waiting{end};
    waiting(end) = [];
    if (any (node.low > node.high))
      continue;
    end
    [node.state, result] = simplex (system, cost, node.low, node.high, node.state, settings.itlim);
    if (1000 * (time () - started) > settings.tmlim)
      result = "time";
    end
    if (! any (strcmp (result, {"optimal", "infeasible"})))
      outcome = result;
      return;
    end
    z = node.state.z;
    if (strcmp (result, "infeasible") || cost' * z > cutoff)
      continue;
    end

    [fraction, k] = max (abs (z(integers) - round (z(integers))));
    if (fraction <= settings.tolint)
      best = node.state;
      best.z(integers) = round (z(integers));
      cutoff = cost' * best.z - merge (is_whole, 0.999, 1e-9 * (1 + abs (cost' * z)));
      outcome = "optimal";
      continue;
    end
    k = integers(k);
    down = up = node;
    down.high(k) = floor (z(k));
    up.low(k) = ceil (z(k));
    waiting(end+1:end+2) = merge (round (z(k)) > z(k), {down, up}, {up, down});
  end
end
