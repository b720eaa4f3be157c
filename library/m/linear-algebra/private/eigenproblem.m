% problem = eigenproblem (...)
%
% Check the arguments of eigs, and gather them in a struct with every default filled in.
function problem = eigenproblem (a, varargin)
  if (ischar (a))
    a = str2func (a);
  elseif (isa (a, "inline"))
    a = @(x) feval (a, x);
  end
  if (~is_function_handle (a))
    if (~is_plain_matrix (a) || ~issquare (a))
      error ("eigs: A must be a square matrix or a function");
    end
    a = double (a);
    n = rows (a);
  elseif (isempty (varargin) || ~isscalar (varargin{1}) || ~isindex (varargin{1}))
    error ("eigs: a function must be followed by the order of its matrix");
  else
    n = varargin{1};
    varargin(1) = [];
  end
  b = [];
  if (~isempty (varargin) && ~(isreal (varargin{1}) && isscalar (varargin{1})))
    b = varargin{1};
    varargin(1) = [];
  end
  given = {min(6, n), "lm", struct()};
  given(1:numel (varargin)) = varargin;
  [k, sigma, options] = given{:};
  if (numel (given) > 3)
    error ("Octave:invalid-fun-call", "eigs: too many arguments");
  elseif (~isempty (b) && ~(isnumeric (b) && isequal (size (b), [n, n])))
    error ("eigs: B must be a square matrix of the size of A");
  elseif (~(isnumeric (k) && isscalar (k) && any (k == 0:n)))
    error ("eigs: K must be an integer from 0 to the order of A");
  elseif (~isstruct (options) || ~isscalar (options))
    error ("eigs: OPTS must be a struct");
  end

  problem = struct ("a", a, "b", b, "n", n, "k", k);
  problem = add_options (problem, options);
  problem = add_target (problem, sigma);
end

function problem = add_options (problem, given)
  [n, k] = deal (problem.n, problem.k);
  options = struct ("issym", false, "isreal", true, "cholB", false, "tol", eps, "maxit", 300, ...
                    "p", max (2 * k + 1, 20), "permB", 1:n, "v0", irregular_vector (n));
  for [value, name] = given
    if (~isempty (value))
      options.(name) = value;
    end
  end
  for name = {"issym", "isreal", "cholB", "tol", "maxit", "p"}
    if (~isscalar (options.(name{1})) || ~isreal (options.(name{1})))
      error ("eigs: OPTS.%s must be a real scalar", name{1});
    end
  end
  problem.is_small = n < 13 || options.p >= n;
  if (~problem.is_small && options.p <= k)
    error ("eigs: OPTS.p must be greater than K");
  elseif (numel (options.v0) ~= n)
    error ("eigs: opts.v0 must be n-by-1");
  elseif (~isequal (sort (options.permB(:))', 1:n))
    error ("eigs: OPTS.permB must be a permutation of the rows of B");
  end
  if (options.cholB && ~isempty (problem.b))
    problem.b(options.permB, options.permB) = problem.b' * problem.b;
  end
  if (isnumeric (problem.a))
    options.isreal = isreal (problem.a);
    problem.is_hermitian = ishermitian (problem.a);
  else
    problem.is_hermitian = options.issym && options.isreal;
  end
  % Up to this order, finding every eigenvalue is quicker than iterating for a few.
  problem.prefers_direct = problem.is_small ...
                           || (n <= 100 && problem.is_hermitian && options.isreal && ~numfields (given));
  problem.is_real = options.isreal && isreal (problem.b);
  problem.tolerance = max (options.tol, eps);
  problem.restarts = options.maxit;
  problem.basis_size = merge (problem.is_small, n, options.p);
  problem.wants_whole_basis = merge (isfield (given, "p"), options.p, 2 * k) >= n;
  problem.largest_basis = problem.basis_size;
  if (~isfield (given, "p"))
    problem.largest_basis = min ([4 * problem.basis_size, n - 1, floor(1e8 / n)]);
  end
  problem.start = options.v0(:);
end

function problem = add_target (problem, sigma)
  if (strcmpi (sigma, "sm"))
    sigma = 0;
  end
  problem.sigma = sigma;
  problem.wanted = "lm";
  if (isnumeric (sigma) && isscalar (sigma))
    problem.is_hermitian = problem.is_hermitian && isreal (sigma);
    problem.is_real = problem.is_real && isreal (sigma);
    return;
  end
  allowed = {"lm", "lr", "sr", "li", "si"};
  if (problem.is_hermitian && problem.is_real)
    allowed = {"lm", "la", "sa", "be"};
  end
  if (~ischar (sigma) || ~any (strcmpi (sigma, allowed)))
    error ("eigs: for this problem SIGMA must be a scalar, sm, %s", strjoin (allowed, ", "));
  end
  problem.wanted = lower (sigma);
end
