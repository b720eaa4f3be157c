function slopes = spline_slopes (x, y, end_slopes)
  % slopes = spline_slopes (x, y)
  % slopes = spline_slopes (x, y, end_slopes)
  %
  % The slopes at the column x of the cubic spline through each column of y:
  % not-a-knot, or with the two rows of end_slopes at its ends.

  n = numel (x);
  h = diff (x);
  secants = diff (y, 1, 1) ./ h;
  if (nargin < 3 && n == 2)
    slopes = [secants; secants];
    return;
  elseif (nargin < 3 && n == 3)
    bend = (secants(2,:) - secants(1,:)) / (h(1) + h(2));
    slopes = secants([1, 1, 2],:) + [-h(1); h(1); h(2)] .* bend;
    return;
  end

  % A continuous second derivative ties each slope to its neighbours.
  ahead = h(2:end,:);
  behind = h(1:end-1,:);
  below = [0; ahead; 0];
  diagonal = [1; 2 * (behind + ahead); 1];
  above = [0; behind; 0];
  inner = 3 * (ahead .* secants(1:end-1,:) + behind .* secants(2:end,:));
  if (nargin < 3)
    diagonal([1, n]) = h([2, n-2]);
    above(1) = h(1) + h(2);
    below(n) = h(n-1) + h(n-2);
    end_slopes = [knot_condition(h(1), h(2), secants(1,:), secants(2,:))
                  knot_condition(h(n-1), h(n-2), secants(n-1,:), secants(n-2,:))];
  end
  slopes = solve_tridiagonal (below, diagonal, above, [end_slopes(1,:); inner; end_slopes(2,:)]);
end

function value = knot_condition (outer, inner, outer_secant, inner_secant)
  value = ((3 * outer + 2 * inner) * inner * outer_secant + outer ^ 2 * inner_secant) / (outer + inner);
end

function b = solve_tridiagonal (below, diagonal, above, b)
  n = rows (b);
  for i = 2:n
    below(i) /= diagonal(i-1);
    diagonal(i) -= below(i) * above(i-1);
  end
  for j = 1:columns (b)
    for i = 2:n
      b(i,j) -= below(i) * b(i-1,j);
    end
    b(n,j) /= diagonal(n);
    for i = n - 1:-1:1
      b(i,j) = (b(i,j) - above(i) * b(i+1,j)) / diagonal(i);
    end
  end
end
