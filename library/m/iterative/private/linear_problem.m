function problem = linear_problem (caller, transposes, default_limit, A, b, args)
  % problem = linear_problem (caller, transposes, default_limit, A, b, args)
  %
  % Read the arguments of an iterative solver; args is tol, maxit, M1, M2, x0 and
  % parameters. The result has b, x, tolerance and limit, and the functions times
  % (A * x), left (M1 \ x), right (M2 \ x) and precondition. If transposes is true,
  % it has times_t, left_t and right_t too, and the user's functions are told which
  % is wanted.

  if (! (isnumeric (b) && iscolumn (b)))
    error ("%s: B must be a column vector", caller);
  elseif (isnumeric (A) && ! (issquare (A) && rows (A) == rows (b)))
    error ("%s: A must be a square matrix with as many rows as B", caller);
  end
  options = {1e-6, default_limit, [], [], zeros(size (b))};
  given = find (! cellfun ("isempty", args(1:min (end, 5))));
  options(given) = args(given);
  problem = struct ("name", caller, "b", full (b), "x", options{5}, "tolerance", options{1}, "limit", options{2});

  operands = {"times", A; "left", options{3}; "right", options{4}};
  for k = 1:3
    [role, operand] = operands{k,:};
    problem.(role) = operator (caller, operand, k > 1, [{"notransp"}(transposes), args(6:end)]);
    if (transposes)
      if (isnumeric (operand))
        operand = operand';
      end
      problem.([role, "_t"]) = operator (caller, operand, k > 1, [{"transp"}, args(6:end)]);
    end
  end
  left = problem.left;
  right = problem.right;
  problem.precondition = @(x) right (left (x));
end

function f = operator (caller, operand, inverse, parameters)
  if (ischar (operand))
    operand = str2func (operand);
  end
  if (is_function_handle (operand) || isobject (operand))
    f = @(x) operand (x, parameters{:});
  elseif (! (isnumeric (operand) && issquare (operand)))
    error ("%s: A and the preconditioners must be square matrices or functions", caller);
  elseif (! inverse)
    f = @(x) operand * x;
  elseif (isempty (operand))
    f = @(x) x;
  else
    f = @(x) operand \ x;
  end
end
