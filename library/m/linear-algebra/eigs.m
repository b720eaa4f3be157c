% d = eigs (a, k, sigma, options)
% d = eigs (a, b, k, sigma, options)
% d = eigs (f, n, ...)
% [v, d, failed] = eigs (...)
%
% K eigenvalues (6 by default) of a large matrix, or of the pencil a - lambda * b. SIGMA is a number
% to be near, or says which are wanted: "lm" (the default) or "sm" by magnitude; "la", "sa" or "be"
% (both ends) for a real symmetric problem; "lr", "sr", "li" or "si" by real or imaginary part.
% A function F of order N returns a * x, or (a - sigma * b) \ x if SIGMA is a number or "sm".
% The options are
%   tol, maxit     the relative tolerance (eps) and the most restarts (300)
%   p, v0          the size of the basis, and its first vector
%   issym, isreal  what is known of F (false, true)
%   cholB, permB   B is given as the Cholesky factor of b(permB, permB)
% Eigenvalues that did not converge are NaN, and FAILED tells whether there are any.
function [v, d, failed] = eigs (varargin)
  if (nargin < 1)
    print_usage ();
  end
  problem = eigenproblem (varargin{:});
  if (problem.k == 0)
    [v, d] = deal (zeros (problem.n, 0), zeros (0, 1));
  elseif (problem.prefers_direct && isnumeric (problem.a) && isempty (problem.b))
    [v, d] = solve_directly (problem, nargout > 1);
  else
    [v, d] = solve_clear_of_eigenvalues (problem);
  end
  order = final_order (problem, d);
  d = d(order);
  failed = double (any (isnan (d)));
  if (failed)
    if (~(problem.is_hermitian && problem.is_real))
      d(isnan (d)) = complex (NaN, NaN);
    end
    warning ("Octave:eigs:UnconvergedEigenvalues", ...
             "eigs: only %d of the %d eigenvalues converged", nnz (~isnan (d)), problem.k);
  end
  if (nargout < 2)
    v = d;
  else
    v = v(:, order);
    d = diag (d);
  end
end

function [v, d] = solve_directly (problem, wants_vectors)
  if (wants_vectors)
    [v, d] = eig (full (problem.a), "vector");
  else
    d = eig (full (problem.a));
    v = zeros (0, problem.n);
  end
  if (ischar (problem.sigma))
    chosen = rank_values (problem, d);
  else
    [~, chosen] = sort (abs (d - problem.sigma));
  end
  v = v(:, chosen(1:problem.k));
  d = d(chosen(1:problem.k));
end

% A shift on top of one eigenvalue, as 0 is for the Laplacian of a graph, magnifies it so much that
% its rounding drowns the others. A shift a little way off finds the same ones.
function [v, d] = solve_clear_of_eigenvalues (problem)
  for attempt = 1:4
    [v, d] = solve_transformed (problem);
    if (ischar (problem.sigma) || ~isnumeric (problem.a))
      return;
    end
    distances = abs (d - problem.sigma);
    if (~(max (distances) > 1e6 * min (distances)) || are_accurate (problem, v, d))
      return;
    end
    problem.sigma -= 1e-4 * max (distances);
  end
end

function yes = are_accurate (problem, v, d)
  b = problem.b;
  if (isempty (b))
    b = 1;
  end
  residuals = norm (problem.a * v - (b * v) .* d.', "columns") ./ norm (v, "columns");
  yes = all (residuals' <= max (problem.tolerance, 1e-14) * (norm (problem.a, 1) + abs (d) * norm (b, 1)));
end

% Turn the problem into the standard one of an operator whose wanted eigenvalues are outermost.
function [v, d] = solve_transformed (problem)
  [a, b, sigma] = deal (problem.a, problem.b, problem.sigma);
  is_shifted = ~ischar (sigma);
  apply = a;
  % A shift is meant to be near an eigenvalue.
  warning ("off", "Octave:nearly-singular-matrix", "local");
  if (isnumeric (a) && is_shifted)
    [apply, sigma] = shifted_solver (a, b, sigma, problem.is_real && isreal (problem.start));
  elseif (isnumeric (a))
    apply = @(x) a * x;
  end
  restore = @(y) y;
  operator = apply;
  if (~isempty (b))
    [r, failure, q] = chol (sparse (b));
    if (~failure && ishermitian (b, 100 * eps))
      l = r';
      restore = @(y) q * (r \ y);
      operator = @(x) l \ (q' * apply (restore (x)));
      if (is_shifted)
        operator = @(x) r * (q' * apply (q * (l * x)));
      end
    elseif (is_shifted)
      if (ishermitian (b))
        restore = @(y) y ./ sqrt (abs (sum (conj (y) .* (b * y), 1)) + ~any (b * y, 1));
      end
      problem.is_hermitian = false;
      operator = @(x) apply (b * x);
    else
      error ("eigs: The matrix B is not positive definite, so SIGMA must be a number");
    end
  end
  [v, d] = krylov_schur (operator, problem, @(values) rank_values (problem, values));
  v = restore (v);
  if (is_shifted)
    d = sigma + 1 ./ d;
  end
end

% A function that solves with a - sigma * b. A shift that is an eigenvalue is moved a little.
function [solve, sigma] = shifted_solver (a, b, sigma, is_real)
  if (isempty (b))
    b = speye (rows (a));
  end
  if (is_real && issparse (a))
    factors = __definite_factors__ (a - sigma * sparse (b));
    if (isobject (factors))
      solve = @(x) __solve_definite__ (factors, x);
      return;
    end
  end
  for nudge = [0, sqrt(eps) * max(abs (sigma), 1e-4 * norm (a, 1) / norm (b, 1))]
    sigma = sigma + nudge;
    if (issparse (a))
      [l, u, p, q, scales] = lu (a - sigma * sparse (b));
      p = p * inv (scales);
    else
      [l, u, p] = lu (a - sigma * full (b));
      q = 1;
    end
    if (all (diag (u)))
      break;
    end
  end
  solve = @(x) q * (u \ (l \ (p * x)));
end

% The places of the operator's eigenvalues, the most wanted first.
function order = rank_values (problem, values)
  imaginary = imag (values);
  if (problem.is_real)
    imaginary = abs (imaginary);
  end
  switch (problem.wanted)
    case "lm"
      badness = -abs (values);
    case {"la", "lr"}
      badness = -real (values);
    case {"sa", "sr"}
      badness = real (values);
    case "li"
      badness = -imaginary;
    case "si"
      badness = imaginary;
    case "be"
      [~, ascending] = sort (values);
      count = numel (values);
      badness(ascending) = min (1:count, (count:-1:1) - 0.5);
  end
  [~, order] = sort (badness);
end

function order = final_order (problem, d)
  order = 1:numel (d);
  if (strcmp (problem.wanted, "be"))
    [~, order] = sort (d);
  elseif (~ischar (problem.sigma) && problem.wants_whole_basis)
    % Octave then orders by distance.
    [~, order] = sort (abs (d - problem.sigma));
  elseif (~ischar (problem.sigma) && problem.is_hermitian && problem.is_real)
    [~, order] = sort (-d);
  end
end
