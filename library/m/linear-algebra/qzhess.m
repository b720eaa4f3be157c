% [aa, bb, q, z] = qzhess (a, b)
%
% Reduce two square matrices to aa = q * a * z, upper Hessenberg, and bb = q * b * z, upper
% triangular, with Q and Z unitary.
function [aa, bb, q, z] = qzhess (a, b)
  if (nargin ~= 2)
    print_usage ();
  elseif (~issquare (a) || ~size_equal (a, b))
    error ("qzhess: A and B must be square matrices of one size");
  end
  order = rows (a);
  [q, bb] = qr (b);
  q = q';
  aa = q * a;
  z = eye (order);
  for j = 1:order - 2
    for i = order:-1:j + 2
      plane = [i - 1, i];
      turn = givens (aa(i - 1, j), aa(i, j));
      aa(plane, :) = turn * aa(plane, :);
      bb(plane, :) = turn * bb(plane, :);
      q(plane, :) = turn * q(plane, :);
      turn = givens (bb(i, i), bb(i, i - 1));
      aa(:, plane) = aa(:, plane) * turn;
      bb(:, plane) = bb(:, plane) * turn;
      z(:, plane) = z(:, plane) * turn;
      aa(i, j) = 0;
      bb(i, i - 1) = 0;
    end
  end
end
