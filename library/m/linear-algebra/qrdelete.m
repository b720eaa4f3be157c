% [q1, r1] = qrdelete (q, r, j)
% [q1, r1] = qrdelete (q, r, j, "row")
%
% The QR factorisation of q * r without its columns J, or without its row J.
function [q, r] = qrdelete (q, r, j, varargin)
  if (nargin < 3 || nargin > 4)
    print_usage ();
  elseif (check_qr ("qrdelete", q, r, varargin{:}))
    check_places ("qrdelete", j, 1, rows (q));
    % Once row J of Q is the first axis, the first row of R is the row to go.
    for i = rows (q):-1:2
      turn = givens (q(j, i - 1)', q(j, i)');
      r([i - 1, i], :) = turn * r([i - 1, i], :);
      q(:, [i - 1, i]) = q(:, [i - 1, i]) * turn';
    end
    q = q([1:j - 1, j + 1:end], 2:end);
    r = r(2:end, :);
    return;
  end
  check_places ("qrdelete", j, numel (j), columns (r));
  r(:, j) = [];
  [q, r] = restore_triangle (q, r);
  if (~issquare (q))
    q = q(:, 1:columns (r));
    r = r(1:columns (r), :);
  end
end
