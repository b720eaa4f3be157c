% [q1, r1] = qrupdate (q, r, u, v)
%
% The QR factorisation of q * r + u * v', full or economy as the given one is.
function [q, r] = qrupdate (q, r, u, v)
  if (nargin ~= 4)
    print_usage ();
  end
  check_qr ("qrupdate", q, r);
  if (isvector (u) && isvector (v) && numel (u) == rows (q))
    [u, v] = deal (u(:), v(:));
  end
  if (rows (u) ~= rows (q) || rows (v) ~= columns (r) || columns (u) ~= columns (v))
    error ("qrupdate: u * v' must have the size of q * r");
  end
  kept = 1:rows (r);
  for k = 1:columns (u)
    [q, r, weights] = widen_basis (q, r, u(:, k));
    % Gathering the weights in the first row confines the update to it.
    r = [weights, r];
    for i = rows (r):-1:2
      turn = givens (r(i - 1, 1), r(i, 1));
      r([i - 1, i], :) = turn * r([i - 1, i], :);
      q(:, [i - 1, i]) = q(:, [i - 1, i]) * turn';
    end
    [q, r] = restore_triangle (q, [r(1, 2:end) + r(1, 1) * v(:, k)'; r(2:end, 2:end)]);
    q = q(:, kept);
    r = r(kept, :);
  end
end
