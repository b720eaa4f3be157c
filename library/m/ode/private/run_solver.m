function run = run_solver (advance, state, times, y, settings)
  % run = run_solver (advance, state, times, y, settings)
  %
  % Step from the first of times to the last, collecting output and events. run has
  % the columns of y at the times t, the events te, ye and ie, and whether the solver
  % failed. With settings.reports_steps, t holds the solver's own steps.
  %
  % [state, ts, ys, curves] = advance (state, t, y, t_end, most) takes up to most
  % steps, and none only if it cannot. Each result has a column for each step: its
  % end, the solution there, and its curve. At the fraction s of a step the solution
  % is the old y plus reshape (curve, numel (y), []) * [s; s ^ 2; ...].

  t = times(1);
  t_end = times(end);
  n = numel (y);
  on_grid = numel (times) > 2;
  t_out = {t};
  y_out = {y};
  count = 1;
  events = struct ("te", [], "ye", [], "ie", []);
  has_events = ! isempty (settings.Events);
  if (has_events)
    [events.values, ~, ~] = settings.Events (t, y);
  end
  observer = settings.OutputFcn;
  shown = merge (isempty (settings.OutputSel), 1:n, settings.OutputSel);
  if (! isempty (observer))
    observer (times, y(shown), "init");
  end

  % Steps are taken in batches, unless something must look at each before the next.
  batch = merge (has_events || ! isempty (observer), 1, ceil (2000 / n));
  steps = steps_at_output = 0;
  stop = failed = false;
  while (t != t_end && ! stop)
    [state, ts, ys, curves] = advance (state, t, y, t_end, min (batch, settings.step_limit - steps + steps_at_output));
    failed = isempty (ts);
    if (failed)
      break;
    end
    starts = [t, ts(1:end-1)];
    lengths = ts - starts;
    origins = [y, ys(:,1:end-1)];
    if (has_events)
      [events, stop] = find_events (events, settings.Events, t, y, lengths, reshape (curves, n, []), steps == 0);
      if (stop)
        ts = events.te(end);
        ys = events.ye(:,end);
      end
    end
    t = ts(end);
    y = ys(:,end);
    if (settings.reports_steps)
      t_out{end+1} = ts;
      y_out{end+1} = ys;
    end

    if (on_grid)
      t_new = times(count+1:lookup (times, t))';
      if (stop && (isempty (t_new) || t_new(end) != t))
        t_new(end+1) = t;
      end
      step = 1 + count_before (ts, t_new, t_end > times(1));
    else
      t_new = [starts + (1:settings.Refine-1)' / settings.Refine .* (ts - starts); ts](:)';
      step = ceil ((1:numel (t_new)) / settings.Refine);
    end
    if (! isempty (t_new))
      y_new = origins(:,step) + curve_values (curves, n, step, (t_new - starts(step)) ./ lengths(step));
      is_end = t_new == ts(step);
      y_new(:,is_end) = ys(:,step(is_end));
      if (! settings.reports_steps)
        t_out{end+1} = t_new;
        y_out{end+1} = y_new;
      end
      count += numel (t_new);
      steps_at_output = steps + step(end);
      if (! isempty (observer) && observer (t_new, y_new(shown,:), []))
        stop = true;
      end
    end
    steps += numel (ts);
  end

  if (! isempty (observer))
    observer ([], [], "done");
  end
  run = struct ("t", [t_out{:}], "y", [y_out{:}], "te", events.te, "ye", events.ye, "ie", events.ie,
                "failed", failed, "reached", t, "steps", steps, "rejections", state.rejections, "calls", state.calls);
  run.y(settings.NonNegative,:) = max (run.y(settings.NonNegative,:), 0);
end

function counts = count_before (ends, times, is_rising)
  % How many of the ends come strictly before each of times.
  direction = merge (is_rising, 1, -1);
  counts = numel (ends) - lookup (-direction * ends(end:-1:1), -direction * times);
end

function changes = curve_values (curves, n, step, fractions)
  changes = 0;
  for last = rows (curves):-n:n
    changes = (changes + curves(last-n+1:last,step)) .* fractions;
  end
end
