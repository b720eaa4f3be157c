% [q, r, weights] = widen_basis (q, r, x)
%
% Give an economy factorisation one more column of Q, so that x = q * weights.
function [q, r, weights] = widen_basis (q, r, x)
  if (~issquare (q))
    direction = outside (q, x);
    if (norm (direction) <= rows (q) * eps (class (direction)) * norm (x))
      % X lies in the span already, so take the axis that is furthest from it.
      [~, furthest] = min (sumsq (q, 2));
      direction = outside (q, double ((1:rows (q))' == furthest));
    end
    q = [q, direction / norm(direction)];
    r(end + 1, :) = 0;
  end
  weights = q' * x;
end

% Projecting twice removes what rounding left of the first projection.
function x = outside (q, x)
  x = x - q * (q' * x);
  x = x - q * (q' * x);
end
