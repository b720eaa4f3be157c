function report_outcome (problem, flag, iterations, relres)
  % report_outcome (problem, flag, iterations, relres)
  %
  % Say how a solver ended, for a caller that did not ask for the flag.

  if (flag == 0)
    printf ("%s converged at iteration %g with relative residual %g\n", problem.name, iterations, relres);
  else
    reasons = {"it reached the iteration limit", "the preconditioner is singular", "it stagnated", "the method broke down"};
    printf ("%s stopped short of the tolerance %g because %s.\nIteration %g was the best, with relative residual %g\n",
            problem.name, problem.tolerance, reasons{flag}, iterations, relres);
  end
end
