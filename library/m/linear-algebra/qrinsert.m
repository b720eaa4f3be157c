% [q1, r1] = qrinsert (q, r, j, x)
% [q1, r1] = qrinsert (q, r, j, x, "row")
%
% The QR factorisation of q * r with the columns of X inserted so that they land in the places J,
% or with X inserted as row J.
function [q, r] = qrinsert (q, r, j, x, varargin)
  if (nargin < 4 || nargin > 5)
    print_usage ();
  elseif (check_qr ("qrinsert", q, r, varargin{:}))
    check_places ("qrinsert", j, 1, rows (q) + 1);
    if (numel (x) ~= columns (r))
      error ("qrinsert: X must have an element for each column of R");
    end
    q = [1, zeros(1, rows (q)); zeros(rows (q), 1), q];
    [q, r] = restore_triangle (q([2:j, 1, j + 1:end], :), [x(:).'; r]);
    return;
  elseif (isscalar (j))
    x = x(:);
  end
  if (rows (x) ~= rows (q))
    error ("qrinsert: X must have as many rows as Q");
  end
  check_places ("qrinsert", j, columns (x), columns (r) + columns (x));
  [j, order] = sort (j);
  for k = 1:numel (j)
    [q, r, weights] = widen_basis (q, r, x(:, order(k)));
    [q, r] = restore_triangle (q, [r(:, 1:j(k) - 1), weights, r(:, j(k):end)]);
  end
end
