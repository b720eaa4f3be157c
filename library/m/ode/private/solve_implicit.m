function [x, slopes, code, message] = solve_implicit (caller, option, f, x0, slope, times, critical, output_count)
  % [x, slopes, code, message] = solve_implicit (caller, option, f, x0, slope, times, critical, output_count)
  %
  % The work of dassl and daspk. The slope rides along as a second half of the state.

  if (! (isnumeric (x0) && isnumeric (slope) && numel (x0) == numel (slope) && isnumeric (times) && isvector (times)))
    error ("%s: X0 and XDOT0 must be vectors of one length, and TIMES a vector", caller);
  end
  [f, jacobian] = function_pair (caller, f, "x, xdot, t");
  settings = table_settings (option);
  residual = @(t, x, slope) f (x, slope, t);
  if (isempty (jacobian))
    partials = @(t, x, slope) estimate_partials (residual, t, x, slope, settings);
  else
    partials = @(t, x, slope) deal (jacobian (x, slope, t, 0), jacobian (x, slope, t, 1) - jacobian (x, slope, t, 0));
  end

  n = numel (x0);
  start = @(span, both) bdf_start (residual, partials, span, both(1:n), both(n+1:end), settings);
  [both, message] = solve_on_grid (start, @advance_with_slope, double ([x0(:); slope(:)]), times, critical, settings);
  if (isempty (message))
    [x, slopes, code, message] = deal (both(:,1:n), both(:,n+1:end), 3, "successful exit");
  elseif (output_count < 3)
    error ("%s: %s", caller, message);
  else
    [x, slopes, code] = deal ([], [], -6);
  end
end

function [state, t_new, both, curve] = advance_with_slope (state, t, both, t_end)
  n = numel (both) / 2;
  [state, t_new, x, curve] = bdf_advance (state, t, both(1:n), t_end);
  if (t_new != t)
    % The slope is the curve's derivative, bent slightly so as to start where it was.
    rates = curve .* (1:columns (curve)) / (t_new - t);
    slope_curve = [rates(:,2:end), zeros(n, 1)];
    slope_curve(:,1) += rates(:,1) - both(n+1:end);
    both = [x; sum(rates, 2)];
    curve = [curve; slope_curve];
  end
end
