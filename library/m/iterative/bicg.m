function [x, flag, relres, iterations, history] = bicg (A, b, varargin)
  % x = bicg (A, b, tol, maxit, M1, M2, x0, ...)
  % [x, flag, relres, iterations, history] = bicg (...)
  %
  % Solve A * x = b by biconjugate gradients. A function in place of a matrix gets
  % "notransp" or "transp" as its second argument. See pcg.

  if (nargin < 2)
    print_usage ();
  end
  problem = linear_problem ("bicg", true, min (20, rows (b)), A, b, varargin);
  [x, flag, relres, iterations, history] = iterate (problem, @biconjugate_step, struct (), nargout);
end
