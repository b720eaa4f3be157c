% n steps of Sod's shock tube on 200 periodic cells, with the HLL Riemann solver on 3-vectors.
function result = riemann(n)
  cells = 200;
  U = zeros(3, cells);
  for i = 1:cells
    if i <= cells / 2
      U(:, i) = [1; 0; 2.5];
    else
      U(:, i) = [0.125; 0; 0.25];
    end
  end
  flux = zeros(3, cells);
  for step = 1:n
    for i = 1:cells
      flux(:, i) = hll(U(:, i), U(:, mod(i, cells) + 1));
    end
    for i = 1:cells
      U(:, i) -= 0.2 * (flux(:, i) - flux(:, mod(i - 2, cells) + 1));
    end
  end
  result = sum(U(1, :) .* U(3, :));
end

function f = hll(left, right)
  [fl, ul, cl] = euler_flux(left);
  [fr, ur, cr] = euler_flux(right);
  slow = min(ul - cl, ur - cr);
  fast = max(ul + cl, ur + cr);
  if slow >= 0
    f = fl;
  elseif fast <= 0
    f = fr;
  else
    f = (fast * fl - slow * fr + slow * fast * (right - left)) / (fast - slow);
  end
end

function [f, u, c] = euler_flux(q)
  u = q(2) / q(1);
  p = 0.4 * (q(3) - 0.5 * q(2) * u);
  c = sqrt(1.4 * p / q(1));
  f = [q(2); q(2) * u + p; u * (q(3) + p)];
end
