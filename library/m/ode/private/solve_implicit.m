function [x, slopes, code, message, times] = solve_implicit (caller, settings, f, x0, slope, times, critical, output_count, stops)
  % [x, slopes, code, message, times] = solve_implicit (caller, settings, f, x0, slope, times, critical, output_count, stops)
  %
  % The work of dassl, daspk and dasrt. The slope rides along as a second half of the
  % state, also for the event function stops. settings.unknowns marks the elements of
  % [x0; slope] that are only guesses.

  if (! (isnumeric (x0) && isnumeric (slope) && numel (x0) == numel (slope) && isnumeric (times) && isvector (times)))
    error ("%s: X0 and XDOT0 must be vectors of one length, and TIMES a vector", caller);
  end
  [f, jacobian] = function_pair (caller, f, "x, xdot, t");
  settings.Events = stops;
  residual = @(t, x, slope) f (x, slope, t);
  if (isempty (jacobian))
    partials = @(t, x, slope) estimate_partials (residual, t, x, slope, settings);
  else
    partials = @(t, x, slope) deal (jacobian (x, slope, t, 0), jacobian (x, slope, t, 1) - jacobian (x, slope, t, 0));
  end

  n = numel (x0);
  start = @(span, both) bdf_start (residual, partials, span, both(1:n), both(n+1:end), settings);
  given = double ([x0(:); slope(:)]);
  [both, message] = consistent_start (residual, times(1), given, settings);
  if (isempty (message))
    [both, message, times, stopped] = solve_on_grid (start, @advance_with_slope, both, times, critical, settings);
  end
  if (isempty (message))
    both(1,:) = given;
    if (! isempty (settings.signs))
      % The curve between two steps may stray past zero.
      both(:,1:n) .*= both(:,1:n) .* settings.signs' >= 0;
    end
    [x, slopes, code, message] = deal (both(:,1:n), both(:,n+1:end), 3 + stopped,
                                       merge (stopped, "stopped at a root of G", "successful exit"));
  elseif (output_count < 3)
    error ("%s: %s", caller, message);
  else
    [x, slopes, code] = deal ([], [], -6);
  end
end

function [both, failure] = consistent_start (residual, t, both, settings)
  failure = "";
  if (isempty (settings.unknowns))
    return;
  end
  n = numel (both) / 2;
  misfit = norm (residual (t, both(1:n), both(n+1:end)));
  [x, slope, remainder] = decic (residual, t, both(1:n), ! settings.unknowns(1:n), both(n+1:end), ! settings.unknowns(n+1:end));
  both = [x; slope];
  signs = settings.initial_signs;
  if (! (remainder <= 1e-6 * max (misfit, 1)))
    failure = "no consistent initial condition was found";
  elseif (! isempty (signs) && any (x .* signs < 0 | (x == 0 & abs (signs) == 2)))
    failure = "the consistent initial condition that was found breaks the constraints";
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
