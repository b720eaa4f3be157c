function results = solve_and_report (solver, advance, state, times, y0, settings, output_count)
  % results = solve_and_report (solver, advance, state, times, y0, settings, output_count)
  %
  % Run one of the ode solvers, and arrange its outputs as the caller asked.

  if (output_count == 0 && isempty (settings.OutputFcn))
    settings.OutputFcn = @odeplot;
  elseif (output_count == 1 && ! strncmp (solver, "ode15", 5))
    settings.Refine = 1;
    settings.reports_steps = true;
  end
  run = run_solver (advance, state, times, y0, settings);
  if (settings.single_times)
    run.t = single (run.t);
  end
  if (settings.single_states)
    run.y = single (run.y);
  end
  if (run.failed && strncmp (solver, "ode15", 5))
    error ("%s: failed at t = %g, where the step size became too small", solver, run.reached);
  elseif (run.failed)
    warning ("integrate_adaptive:unexpected_termination",
             "%s: stopped at t = %g, where the step size became too small", solver, run.reached);
  end

  has_stats = strcmp (settings.Stats, "on");
  if (has_stats && strncmp (solver, "ode15", 5))
    printf ("%d successful steps\n%d failed attempts\n%d function evaluations\n", run.steps, run.rejections, run.calls);
  elseif (has_stats)
    printf ("Number of successful steps: %d\nNumber of failed attempts:  %d\nNumber of function calls:   %d\n",
            run.steps, run.rejections, run.calls);
  end

  if (output_count != 1)
    results = {run.t.', run.y.', run.te.', run.ye.', run.ie.'}(1:min (output_count, 5));
    return;
  end
  solution = struct ("x", run.t, "y", run.y, "solver", solver);
  if (! isempty (settings.Events))
    solution.xe = run.te;
    solution.ye = run.ye;
    solution.ie = run.ie;
  end
  if (has_stats)
    solution.stats = struct ("nsteps", run.steps, "nfailed", run.rejections, "nfevals", run.calls,
                             "npds", 0, "ndecomps", 0, "nlinsols", 0);
  end
  results = {solution};
end
