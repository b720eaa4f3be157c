% [q1, r1] = qrshift (q, r, i, j)
%
% The QR factorisation of q * r with its column I moved to place J.
function [q, r] = qrshift (q, r, i, j)
  if (nargin ~= 4)
    print_usage ();
  end
  check_qr ("qrshift", q, r);
  [q, r] = restore_triangle (q, move_column ("qrshift", r, i, j));
end
