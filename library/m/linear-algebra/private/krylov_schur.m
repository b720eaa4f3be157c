% [vectors, values] = krylov_schur (operator, problem, ranking)
%
% The problem.k eigenpairs of an operator that the function RANKING puts first, by Stewart's
% restarted Arnoldi method. Pairs that did not converge come last, as NaN.
function [vectors, values] = krylov_schur (operator, problem, ranking)
  [n, k, p] = deal (problem.n, problem.k, problem.basis_size);
  % Throughout, operator (basis(:, 1:kept)) = basis(:, 1:kept + 1) * h(1:kept + 1, 1:kept).
  basis = zeros (n, p + 1);
  basis(:, 1) = problem.start / norm (problem.start);
  h = zeros (p + 1, p);
  kept = 0;
  for restart = 0:problem.restarts
    for j = kept + 1:p
      x = operator (basis(:, j));
      if (numel (x) ~= n || ~all (isfinite (x)))
        error ("eigs: the operator must give %d finite numbers", n);
      end
      % Most of x lies along the latest vectors. Without that, one pass over the rest will do.
      x = x(:);
      latest = max (j - 1, 1):j;
      overlaps = basis(:, latest)' * x;
      [x, h(:, j), remainder] = orthogonalise (x - basis(:, latest) * overlaps, basis);
      h(latest, j) += overlaps;
      h(j + 1, j) = remainder;
      if (remainder == 0)
        % The basis spans an invariant subspace, so any new direction will do.
        x = orthogonalise (irregular_vector (n + j + restart)(end - n + 1:end), basis);
      end
      basis(:, j + 1) = x;
    end
    projected = h(1:p, :);
    if (problem.is_hermitian)
      projected = tril (projected, -1) + tril (projected, -1)' + diag (real (diag (projected)));
    end
    [ritz, values] = eig (projected, "vector");
    order = ranking (values);
    wanted = order(1:k);
    sizes = max (abs (values(wanted)), eps^(2 / 3));
    settled = abs (h(end, :) * ritz(:, wanted))' <= problem.tolerance * sizes;
    if (all (settled) || restart >= problem.restarts - 1)
      break;
    end

    kept = min (k + floor ((p - k) / 3) + min (nnz (settled), floor ((p - k) / 3)), p - 1);
    if (problem.is_hermitian)
      turn = ritz(:, order(1:kept));
    else
      turn = leading_subspace (projected, kept, ranking);
      kept = columns (turn);
    end
    if (mod (restart + 1, 30) == 0 && p < problem.largest_basis)
      % Slow progress means close eigenvalues, which a larger basis tells apart in fewer products.
      p = min (ceil (1.5 * p), problem.largest_basis);
    end
    basis = [basis * [turn; zeros(1, kept)], basis(:, end), zeros(n, p - kept)];
    h = resize ([turn' * projected * turn; h(end, :) * turn], p + 1, p);
  end
  vectors = [basis(:, 1:p) * ritz(:, wanted(settled)), NaN(n, nnz (~settled))];
  values = [values(wanted(settled)); NaN(nnz (~settled), 1)];
end

% The unit vector in the part of X that is outside the basis, the weights of the rest, and the
% length of that part, which is 0 if it is lost in rounding.
function [x, weights, remainder] = orthogonalise (x, basis)
  weights = 0;
  remainder = norm (x);
  for pass = 1:3
    before = remainder;
    more = (x' * basis)';
    x = x - basis * more;
    weights = weights + more;
    remainder = norm (x);
    if (remainder > 0.7 * before)
      x = x / remainder;
      return;
    end
  end
  x(:) = 0;
  remainder = 0;
end

% An orthonormal basis for about COUNT of the most wanted eigenvalues, which splits no real pair.
function turn = leading_subspace (a, count, ranking)
  [turn, t] = schur (a);
  order = ranking (ordeig (t));
  pairs = find (diag (t, -1));
  for count = count:-1:0
    chosen = false (rows (a), 1);
    chosen(order(1:count)) = true;
    chosen([pairs; pairs + 1]) = repmat (chosen(pairs) | chosen(pairs + 1), 2, 1);
    if (~all (chosen))
      break;
    end
  end
  turn = ordschur (turn, t, chosen)(:, 1:nnz (chosen));
end
