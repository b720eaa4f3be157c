% s = svds (a, k, sigma, options)
% [u, s, v, failed] = svds (...)
%
% The K largest singular values (6 by default) of a large matrix, or those nearest the number SIGMA,
% in descending order. The options are those of eigs, with a tolerance of 1e-10 by default.
function [u, s, v, failed] = svds (a, k, sigma, options)
  if (nargin < 1)
    print_usage ();
  elseif (~is_plain_matrix (a))
    error ("svds: A must be a 2-D matrix");
  elseif (nargin < 2)
    k = 6;
  end
  if (nargin < 3 || strcmp (sigma, "L"))
    sigma = "la";
  elseif (~(isnumeric (sigma) && isreal (sigma) && isscalar (sigma) && sigma >= 0))
    error ('svds: SIGMA must be "L" or a real scalar that is not negative');
  end
  if (nargin < 4)
    options = struct ();
  elseif (~isstruct (options))
    error ("svds: OPTS must be a struct");
  end
  if (~isfield (options, "tol"))
    options.tol = 1e-10;
  end
  k = min ([k, size(a)]);
  failed = false;
  if (nnz (a) == 0)
    [u, s, v] = deal (eye (rows (a), k), zeros (k, 1), eye (columns (a), k));
  elseif (min (size (a)) <= max (100, 4 * k) && numel (a) <= 1e7)
    [u, s, v] = svd (full (a), "econ");
    s = diag (s);
  else
    [u, s, v, failed] = through_eigs (double (a), k, sigma, options);
  end
  chosen = (1:numel (s))';
  if (~ischar (sigma))
    [~, chosen] = sort (abs (s - sigma));
  end
  chosen = sort (chosen(1:min (k, end)));
  if (nargout < 2)
    u = s(chosen);
  else
    [u, s, v] = deal (u(:, chosen), diag (s(chosen)), v(:, chosen));
  end
end

% The eigenvalues of [0, a; a', 0] are the singular values with both signs, and zeros.
function [u, s, v, failed] = through_eigs (a, k, sigma, options)
  [m, n] = size (a);
  count = k;
  if (~ischar (sigma))
    count = 2 * k + abs (m - n);
  elseif (iscomplex (a))
    sigma = "lr";
  end
  [both, values, failed] = eigs ([sparse(m, m), a; a', sparse(n, n)], count, sigma, options);
  both = both(:, ~isnan (diag (values)));
  % Projecting on the two halves pairs the vectors properly, even where a value is zero.
  [left, right] = deal (spanned (both(1:m, :)), spanned (both(m + 1:end, :)));
  [u, s, v] = svd (left' * (a * right), "econ");
  [u, s, v, failed] = deal (left * u, diag (s), right * v, logical (failed));
end

function basis = spanned (x)
  basis = orth (x, 0.1);
end
