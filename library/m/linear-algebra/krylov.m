% [u, h, dimension] = krylov (a, v, k, threshold, pivot)
%
% An orthonormal basis U of the span of the K blocks v, a * v, a^2 * v, ..., and h = u' * a * u,
% which is Hessenberg if V is one column. A new direction no longer than the threshold (1e-12 by
% default) is dropped. PIVOT is accepted, but the reflections used are stable without it.
function [u, h, dimension] = krylov (a, v, k, threshold, ~)
  if (nargin < 3)
    print_usage ();
  elseif (~issquare (a) || isempty (a) || rows (v) ~= rows (a))
    error ("krylov: A must be a square matrix, and V must have as many rows");
  elseif (~isscalar (k))
    error ("krylov: K must be a scalar");
  elseif (nargin < 4 || isempty (threshold))
    threshold = 1e-12;
  end
  order = rows (a);
  is_single_chain = columns (v) == 1;
  u = zeros (order, 0);
  % The product of the reflections so far is I - weighted * mirrors'.
  mirrors = u;
  weighted = u;
  for block = 1:k
    known = columns (u);
    for x = full (v)
      next = columns (u) + 1;
      x = x - mirrors * (weighted' * x);
      x(1:next - 1) = 0;
      if (norm (x) > threshold)
        [mirror, beta] = housh (x, next, 0);
        weighted(:, next) = beta * (mirror - weighted * (mirrors' * mirror));
        mirrors(:, next) = mirror;
        u(:, next) = ((1:order)' == next) - weighted * mirrors(next, :)';
      end
    end
    if (columns (u) == known)
      break;
    end
    v = a * u(:, known + 1:end);
  end
  dimension = columns (u);
  h = u' * (a * u);
  if (is_single_chain && dimension > 1)
    h = triu (h, -1);
  end
end
