function [values, failure, times, stopped] = solve_on_grid (start, advance, y, times, critical, settings)
  % [values, failure, times, stopped] = solve_on_grid (start, advance, y, times, critical, settings)
  %
  % The solution at each of times, a row apiece, or a description of the failure.
  % The solver begins afresh, with the state start (span, y), at each critical time
  % and wherever times turns back. If an event has stopped it, times ends there.

  times = double (times(:));
  values = repmat (y.', numel (times), 1);
  failure = "";
  stopped = false;
  t = times(1);
  next = 2;
  while (next <= numel (times))
    if (times(next) == t)
      values(next,:) = y;
      next += 1;
      continue;
    end
    direction = sign (times(next) - t);
    barrier = min ([direction * critical(direction * (critical - t) > 0)(:); Inf]);
    last = next - 1;
    while (last < numel (times) && direction * times(last+1) <= barrier
           && (last < next || direction * (times(last+1) - times(last)) > 0))
      last += 1;
    end
    span = [t; times(next:last)];
    if (last < numel (times) && direction * times(last+1) > barrier && direction * span(end) < barrier)
      span(end+1) = direction * barrier;
    end

    % A repeated first time makes even a span of two a list of times to report.
    run = run_solver (advance, start (span, y), span([1, 1:end]), y, settings);
    if (run.failed)
      values = [];
      failure = sprintf ("repeated failures or too many steps at t = %g", run.reached);
      return;
    elseif (run.reached != span(end))
      values = [values(1:next-1,:); run.y(:,3:end).'];
      times = [times(1:next-1); run.t(3:end)'];
      stopped = true;
      return;
    end
    values(next:last,:) = run.y(:,3:last-next+3).';
    t = span(end);
    y = run.y(:,end);
    next = last + 1;
  end
end
