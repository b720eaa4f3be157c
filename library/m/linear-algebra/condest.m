% [c, v] = condest (a)
% [c, v] = condest (a, t)
% [c, v] = condest (a, inverse, t, ...)
%
% Estimate the condition number in the 1-norm with T test vectors (5 by default), and find a vector
% V that the matrix nearly annihilates. A may be a function, as for normest1, if INVERSE is a like
% function for its inverse; further arguments are passed to both.
function [c, v] = condest (a, varargin)
  if (nargin < 1 || (nargin > 2 && ~is_function_handle (varargin{1})))
    print_usage ();
  elseif (~is_function_handle (a) && ~(isnumeric (a) && issquare (a)))
    error ("condest: A must be a square matrix or a function handle");
  end
  has_inverse = nargin > 1 && is_function_handle (varargin{1});
  if (is_function_handle (a) && ~has_inverse)
    error ("condest: a function for A needs a function for its inverse");
  end
  t = 5;
  if (nargin > 1 + has_inverse && ~isempty (varargin{1 + has_inverse}))
    t = varargin{1 + has_inverse};
    if (~isnumeric (t) || ~isscalar (t))
      error ("condest: the number of test vectors must be a scalar");
    end
  end
  extra = varargin(2 + has_inverse:end);
  v = [];
  if (isempty (a))
    c = 0;
    return;
  elseif (has_inverse)
    inverse = varargin{1};
  else
    q = 1;
    if (issparse (a))
      [l, u, p, q] = lu (a);
    else
      [l, u, p] = lu (a);
    end
    if (~all (diag (u)))
      c = Inf;
      return;
    end
    inverse = @(request, x, varargin) apply_inverse (request, x, l, u, p, q);
  end
  [c, ~, v] = normest1 (inverse, t, [], extra{:});
  v = v / norm (v, 1);
  if (is_function_handle (a))
    c = c * normest1 (a, t, [], extra{:});
  else
    c = c * norm (a, 1);
  end
end

function y = apply_inverse (request, x, l, u, p, q)
  warning ("off", "Octave:nearly-singular-matrix", "local");
  switch (request)
    case "dim"
      y = rows (l);
    case "real"
      y = isreal (l) && isreal (u);
    case "notransp"
      y = q * (u \ (l \ (p * x)));
    case "transp"
      y = p' * (l' \ (u' \ (q' * x)));
  end
end
