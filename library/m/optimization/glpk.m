function [x, value, code, extra] = glpk (c, A, b, varargin)
  % [x, value, code, extra] = glpk (c, A, b)
  % [x, value, code, extra] = glpk (c, A, b, lb, ub, ctype, vartype, sense, param)
  %
  % Solve a linear or mixed integer program: minimise c' * x, or maximise it if
  % sense is -1, for lb <= x <= ub. ctype has a letter for each row of A * x: "S"
  % equal to b, "U" at most b, "L" at least b, "D" within -b to b, "F" free.
  % vartype has "C" or "I" for each variable. code is 0, 4 for crossed bounds, 5
  % if rounding defeats the solver, 8 or 9 at param.itlim or param.tmlim, 10 if
  % infeasible and 11 if unbounded.

  if (nargin < 3 || nargin > 9)
    print_usage ();
  end
  started = time ();
  problem = read_problem (c, A, b, varargin);
  n = columns (A);
  settings = with_defaults ("glpk", struct ("itlim", Inf, "tmlim", Inf, "presol", 1, "tolint", 1e-5, "save", 0), problem.param);
  if (settings.save)
    error ("Octave:undefined-function", "glpk: saving the problem to a file is not supported");
  end

  outcome = "bounds";
  if (all (problem.low <= problem.high & problem.low < Inf & problem.high > -Inf))
    limits = [settings.itlim, settings.tmlim / 1000, settings.tolint];
    [outcome, x, reduced] = __linear_program__ (problem.sense * double (c), double (A), problem.low, problem.high,
                                                problem.is_integer, limits);
  end
  code = [0, 4, 5, 8, 9, 10, 11](strcmp (outcome, {"optimal", "bounds", "unstable", "limit", "time", "infeasible", "unbounded"}));
  status = merge (code == 0, 5, -1);
  if (code != 0)
    x = NA (n, 1);
    reduced = NA (n + rows (A), 1);
  end
  if (code >= 10 && ! settings.presol && ! any (problem.is_integer))
    status = merge (code == 10, 4, 6);
    code = 0;
  end

  value = double (c(:))' * x;
  extra = struct ();
  if (! any (problem.is_integer))
    % Adding zero removes the sign of a zero.
    extra.lambda = problem.sense * reduced(n+1:end) + 0;
    extra.redcosts = problem.sense * reduced(1:n) + 0;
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
  problem = struct ("low", [full(double (low(:))); row_low], "high", [full(double (high(:))); row_high],
                    "is_integer", variable_types(:) == "I", "sense", merge (sense < 0, -1, 1), "param", {param});
end
