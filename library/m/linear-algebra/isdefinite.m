% yes = isdefinite (a)
% yes = isdefinite (a, tolerance)
%
% Whether a matrix is Hermitian with every eigenvalue above a tolerance, by default
% 100 * eps * norm (a, "fro").
function yes = isdefinite (a, tolerance)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 2 && ~(isnumeric (tolerance) && isscalar (tolerance) && tolerance >= 0))
    error ("isdefinite: TOL must be a scalar that is not negative");
  end
  yes = isnumeric (a) && issquare (a);
  if (~yes)
    return;
  elseif (~isfloat (a))
    a = double (a);
  end
  if (nargin < 2)
    tolerance = 100 * eps (class (a)) * norm (a, "fro");
  end
  shifted = a - tolerance * eye (rows (a));
  if (issparse (shifted))
    % The third result asks for an ordering that limits the fill.
    [~, failure, ~] = chol (shifted);
  else
    [~, failure] = chol (shifted);
  end
  yes = failure == 0 && ishermitian (a, tolerance);
end
