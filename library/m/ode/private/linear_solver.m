function solve = linear_solver (A)
  % solve = linear_solver (A)
  %
  % A function that gives A \ b cheaply for many b. If A is singular its results
  % are not finite, which makes a solver shorten its step.

  % A large system is mostly a discretised field, whose Jacobian is sparse even if
  % nobody said so.
  if (issparse (A) || (rows (A) > 50 && nnz (A) < numel (A) / 10))
    [L, U, P, Q] = lu (sparse (A));
    if (all (diag (U)))
      solve = @(b) Q * (U \ (L \ (P * b)));
    else
      solve = @(b) NaN (size (b));
    end
  else
    scale = 1 ./ max (abs (A), [], 2);
    [inverse, ~] = inv (scale .* A);
    inverse = inverse .* scale';
    solve = @(b) inverse * b;
  end
end
