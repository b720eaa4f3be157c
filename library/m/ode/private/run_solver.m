function run = run_solver (advance, state, times, y, settings)
  % run = run_solver (advance, state, times, y, settings)
  %
  % Step from the first of times to the last, collecting output and events.
  %
  % [state, t, y, curve] = advance (state, t, y, t_end) takes one step, or leaves t
  % as it is if it cannot. At the fraction s of that step the solution is the old y
  % plus curve * [s; s ^ 2; ...]. run has the columns of y at the times t, the events
  % te, ye and ie, and whether the solver failed.

  t = times(1);
  t_end = times(end);
  direction = sign (t_end - t);
  on_grid = numel (times) > 2;
  fractions = (1:settings.Refine) / settings.Refine;
  t_out = t;
  y_out = y;
  count = 1;
  events = struct ("te", [], "ye", [], "ie", []);
  has_events = ! isempty (settings.Events);
  if (has_events)
    [events.values, ~, ~] = settings.Events (t, y);
  end
  observer = settings.OutputFcn;
  shown = merge (isempty (settings.OutputSel), 1:numel (y), settings.OutputSel);
  if (! isempty (observer))
    observer (times, y(shown), "init");
  end

  steps = steps_at_output = 0;
  stop = failed = false;
  while (t != t_end && ! stop)
    t_old = t;
    y_old = y;
    [state, t, y, curve] = advance (state, t, y, t_end);
    failed = t == t_old || steps - steps_at_output >= settings.step_limit;
    if (failed)
      break;
    end
    steps += 1;
    h = t - t_old;
    if (has_events)
      [events, stop] = find_events (events, settings.Events, t_old, y_old, h, curve, steps == 1);
      if (stop)
        t = events.te(end);
        y = events.ye(:,end);
      end
    end

    if (on_grid)
      last = count;
      while (last < numel (times) && direction * (times(last+1) - t) <= 0)
        last += 1;
      end
      t_new = times(count+1:last)';
      if (stop && times(last) != t)
        t_new(end+1) = t;
      elseif (last == count)
        continue;
      end
      steps_at_output = steps;
    else
      t_new = t_old + (t - t_old) * fractions;
      t_new(end) = t;
    end
    y_new = y_old + curve * ((t_new - t_old) / h) .^ ((1:columns (curve))');
    if (t_new(end) == t)
      y_new(:,end) = y;
    end

    filled = count + numel (t_new);
    if (filled > numel (t_out))
      t_out(2*filled) = 0;
      y_out(1,2*filled) = 0;
    end
    t_out(count+1:filled) = t_new;
    y_out(:,count+1:filled) = y_new;
    count = filled;
    if (! isempty (observer) && observer (t_new, y_new(shown,:), []))
      stop = true;
    end
  end

  if (! isempty (observer))
    observer ([], [], "done");
  end
  run = struct ("t", t_out(1:count), "y", y_out(:,1:count), "te", events.te, "ye", events.ye, "ie", events.ie,
                "failed", failed, "reached", t, "steps", steps, "rejections", state.rejections, "calls", state.calls);
  run.y(settings.NonNegative,:) = max (run.y(settings.NonNegative,:), 0);
end
