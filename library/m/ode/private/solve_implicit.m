function [x, slopes, code, message, times] = solve_implicit (caller, option, f, x0, slope, times, critical, output_count, stops)
  % [x, slopes, code, message, times] = solve_implicit (caller, option, f, x0, slope, times, critical, output_count, stops)
  %
  % The work of dassl, daspk and dasrt. The slope rides along as a second half of the
  % state, also for the event function stops.

  if (! (isnumeric (x0) && isnumeric (slope) && numel (x0) == numel (slope) && isnumeric (times) && isvector (times)))
    error ("%s: X0 and XDOT0 must be vectors of one length, and TIMES a vector", caller);
  end
  [f, jacobian] = function_pair (caller, f, "x, xdot, t");
  settings = table_settings (option);
  settings.Events = stops;
  residual = @(t, x, slope) f (x, slope, t);
  if (isempty (jacobian))
    partials = @(t, x, slope) estimate_partials (residual, t, x, slope, settings);
  else
    partials = @(t, x, slope) deal (jacobian (x, slope, t, 0), jacobian (x, slope, t, 1) - jacobian (x, slope, t, 0));
  end

  n = numel (x0);
  start = @(span, both) bdf_start (residual, partials, span, both(1:n), both(n+1:end), settings);
  [both, message, times, stopped] = solve_on_grid (start, @advance_with_slope, double ([x0(:); slope(:)]), times, critical, settings);
  if (isempty (message))
    [x, slopes, code, message] = deal (both(:,1:n), both(:,n+1:end), 3 + stopped,
                                       merge (stopped, "stopped at a root of G", "successful exit"));
  elseif (output_count < 3)
    error ("%s: %s", caller, message);
  else
    [x, slopes, code] = deal ([], [], -6);
  end
end

function [state, ts, both, curves] = advance_with_slope (state, t, both, t_end, most)
  % The slope is the curve's derivative, bent slightly so as to start where it was.
  n = numel (both) / 2;
  [state, ts, xs, curves] = bdf_advance (state, t, both(1:n), t_end, most);
  if (isempty (ts))
    return;
  end
  curves = reshape (curves, n, 5, []);
  rates = curves .* (1:5) ./ reshape (diff ([t, ts]), 1, 1, []);
  slopes = sum (rates, 2);
  slope_curves = [rates(:,2:end,:), zeros(size (slopes))];
  slope_curves(:,1,:) += rates(:,1,:) - cat (3, both(n+1:end), slopes(:,:,1:end-1));
  both = [xs; slopes(:,:)];
  curves = reshape ([curves; slope_curves], 10 * n, []);
end
