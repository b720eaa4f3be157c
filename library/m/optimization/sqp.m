function [x, value, info, iterations, calls, lambda] = sqp (x0, phi, g, h, lb, ub, max_iterations, tolerance)
  % [x, value, info, iterations, calls, lambda] = sqp (x0, phi, g, h)
  % [...] = sqp (x0, phi, g, h, lb, ub, max_iterations, tolerance)
  %
  % Minimise phi (x) subject to g (x) = 0, h (x) >= 0 and lb <= x <= ub, by
  % sequential quadratic programming. Each function may come in a cell with its
  % derivatives. info is 101 on success, 102 if no step meets the constraints or the
  % update fails, 103 at the iteration limit and 104 if the steps became too small.

  if (nargin < 2 || nargin == 5)
    print_usage ();
  elseif (! isvector (x0))
    error ("sqp: X0 must be a vector");
  end
  x = x0(:);
  n = numel (x);
  if (nargin < 3)
    g = [];
  end
  if (nargin < 4)
    h = [];
  end
  if (nargin < 6)
    lb = ub = [];
  end
  if (nargin < 7 || isempty (max_iterations))
    max_iterations = 100;
  elseif (! (isscalar (max_iterations) && max_iterations > 0 && max_iterations == fix (max_iterations)))
    error ("sqp: the iteration limit must be a positive integer");
  end
  if (nargin < 8 || isempty (tolerance))
    tolerance = sqrt (eps);
  elseif (! (isscalar (tolerance) && tolerance > 0))
    error ("sqp: the tolerance must be a positive number");
  end

  [phi, phi_derivative, phi_hessian] = read_function (phi);
  [g, g_derivative] = read_function (g);
  [h, h_derivative] = read_function (h);
  [bound_rows, bound_limits] = read_bounds (lb, ub, n);
  equalities = numel (g (x));
  constraints = @(x) [g(x)(:); h(x)(:); bound_rows * x - bound_limits];
  constraint_jacobian = @(x) full ([g_derivative(x); h_derivative(x); bound_rows]);
  violation = @(c) sum (abs (c(1:equalities))) - sum (min (c(equalities+1:end), 0));

  value = phi (x);
  calls = 1;
  c = constraints (x);
  gradient = phi_derivative (x)(:);
  jacobian = constraint_jacobian (x);
  hessian = eye (n);
  lambda = zeros (size (c));
  penalty = 0;
  info = 103;
  for iterations = 1:max_iterations
    if (! isempty (phi_hessian))
      hessian = positive_definite (phi_hessian (x));
    end
    [step, multipliers] = subproblem (hessian, gradient, jacobian, c, equalities);
    if (isempty (step) && ! isdiag (hessian))
      % Rounding can cost an ill-conditioned update its definiteness.
      hessian = diag (abs (diag (hessian)) + realmin ());
      [step, multipliers] = subproblem (hessian, gradient, jacobian, c, equalities);
    end
    if (isempty (step))
      info = 102;
      break;
    end
    lambda = multipliers;
    residual = gradient - jacobian' * lambda;
    if (max ([norm(residual), violation(c), norm(lambda .* c)]) < tolerance)
      info = 101;
      break;
    end

    % Backtrack on the objective plus a penalty that outweighs every multiplier.
    needed = 1.1 * norm (lambda, Inf);
    penalty = max (needed, (penalty + needed) / 2);
    merit = value + penalty * violation (c);
    slope = gradient' * step - penalty * (violation (c) - violation (c + jacobian * step));
    least = eps (class (x)) * max (norm (x), eps * norm (step));
    while (true)
      new_value = phi (x + step);
      c = constraints (x + step);
      calls += 1;
      if (isreal (new_value) && new_value + penalty * violation (c) <= merit + 1e-4 * slope + 4 * eps (merit))
        break;
      elseif (! (norm (step) > least))
        step(:) = 0;
        new_value = value;
        c = constraints (x);
        break;
      end
      step /= 2;
      slope /= 2;
    end
    x += step;
    value = new_value;
    gradient = phi_derivative (x)(:);
    jacobian = constraint_jacobian (x);
    new_residual = gradient - jacobian' * lambda;
    if (norm (step) <= tolerance * norm (x))
      info = merge (max (norm (new_residual), violation (c)) < tolerance, 101, 104);
      if (violation (c) > sqrt (tolerance) * max (norm (jacobian, 1) * norm (x), 1))
        info = 102;
      end
      break;
    end
    hessian = damped_update (hessian, step, new_residual - residual);
    if (! all (isfinite (hessian(:))))
      info = 102;
      break;
    end
  end
end

function [f, derivative, hessian] = read_function (parts)
  if (isempty (parts) && ! iscell (parts))
    parts = {@(x) zeros(0, 1), @(x) zeros(0, numel (x))};
  elseif (! iscell (parts))
    parts = {parts};
  end
  for k = find (cellfun ("isclass", parts(:)', "char"))
    parts{k} = str2func (parts{k});
  end
  if (isempty (parts) || ! (is_function_handle (parts{1}) || isobject (parts{1})))
    error ("sqp: the objective and the constraints must be functions");
  end
  parts(end+1:3) = {[]};
  [f, derivative, hessian] = parts{1:3};
  if (isempty (derivative))
    derivative = @(x) estimate_derivative (f, x);
  end
end

function jacobian = estimate_derivative (f, x)
  % Central differences are more accurate, but may leave the function's domain.
  fx = f (x);
  jacobian = difference_jacobian (f, x, fx, 1, true);
  if (! (isreal (jacobian) && all (isfinite (jacobian(:)))))
    jacobian = difference_jacobian (f, x, fx, 1, false);
  end
end

function [bound_rows, limits] = read_bounds (lb, ub, n)
  is_valid = @(bound) isempty (bound) || (isvector (bound) && any (numel (bound) == [1, n]));
  if (! (is_valid (lb) && is_valid (ub)))
    error ("sqp: LB and UB must have a bound for each variable");
  end
  lb = merge (isempty (lb), -Inf, lb(:)) + zeros (n, 1);
  ub = merge (isempty (ub), Inf, ub(:)) + zeros (n, 1);
  if (any (lb > ub))
    error ("sqp: a lower bound is above its upper bound");
  end
  limits = [lb; -ub];
  bound_rows = [eye(n); -eye(n)](limits > -Inf,:);
  limits = limits(limits > -Inf);
end

function [step, lambda] = subproblem (hessian, gradient, jacobian, c, equalities)
  % If the linearised constraints contradict each other, ask for less of a cure, and
  % at last for none: a constraint with no gradient here may have one after the step.
  violated = c < 0 | (1:numel (c))' <= equalities;
  for attempt = 1:20
    [step, lambda, code] = active_set (hessian, gradient, jacobian, -c, equalities, zeros (size (gradient)),
                                       200 + 10 * numel (c), 1e-14);
    if (code <= 1)
      return;
    end
    c(violated) *= merge (attempt < 19, 0.5, 0);
  end
  step = [];
end

function H = positive_definite (H)
  [axes, curvatures] = eig (full (H + H') / 2);
  curvatures = abs (diag (curvatures));
  H = axes * diag (max (curvatures, sqrt (eps) * max ([curvatures; 1]))) * axes';
  H = (H + H') / 2;
end

function H = damped_update (H, step, change)
  % Powell's damping keeps the BFGS matrix positive definite.
  image = H * step;
  expected = step' * image;
  if (step' * change < 0.2 * expected)
    share = 0.8 * expected / (expected - step' * change);
    change = share * change + (1 - share) * image;
  end
  H += change * change' / (step' * change) - image * image' / expected;
end
