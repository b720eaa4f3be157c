% [l1, u1] = luupdate (l, u, x, y)
% [l1, u1, p1] = luupdate (l, u, p, x, y)
%
% The LU factorisation of l * u + x * y.', by Bennett's method, which does not pivot. Given the
% permutation of a factorisation p * a = l * u, factor a + x * y.' afresh with pivoting.
function [l, u, p] = luupdate (l, u, varargin)
  if (nargin < 4 || nargin > 5)
    print_usage ();
  end
  [x, y] = varargin{end - 1:end};
  steps = min (rows (l), columns (u));
  if (columns (l) ~= steps || rows (u) ~= steps || rows (x) ~= rows (l) || rows (y) ~= columns (u))
    error ("luupdate: the dimensions of L, U, X and Y do not match");
  elseif (nargin == 5)
    [l, u, p] = lu (varargin{1}' * (l * u) + x * y.');
    return;
  end
  for j = 1:columns (x)
    column = x(:, j);
    row = y(:, j).';
    for k = 1:steps
      u(k, k:end) = u(k, k:end) + column(k) * row(k:end);
      ratio = row(k) / u(k, k);
      column(k + 1:end) = column(k + 1:end) - column(k) * l(k + 1:end, k);
      row(k + 1:end) = row(k + 1:end) - ratio * u(k, k + 1:end);
      l(k + 1:end, k) = l(k + 1:end, k) + ratio * column(k + 1:end);
    end
  end
end
