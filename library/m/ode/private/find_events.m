function [events, stop] = find_events (events, detector, t, y, h, curve, is_first_step)
  % [events, stop] = find_events (events, detector, t, y, h, curve, is_first_step)
  %
  % Record the zeros of the event function within a step from t to t + h, up to the
  % first that is terminal. A zero at the very start never stops the solver.

  solution = @(s) y + curve * s .^ ((1:columns (curve))');
  before = events.values(:);
  [after, terminal, direction] = detector (t + h, solution (1));
  events.values = after;
  change = sign (after(:)) - sign (before);
  crossed = find (change != 0 & direction(:) .* change >= 0 & (before != 0 | is_first_step));
  fractions = zeros (size (crossed));
  for k = 1:numel (crossed)
    if (before(crossed(k)) != 0)
      value = @(s) event_value (detector, t + s * h, solution (s), crossed(k), s, before);
      fractions(k) = fzero (value, [0, 1], struct ("Display", "off"));
    end
  end

  % Events that differ only by rounding happen together.
  [moments, order] = sort (round (fractions * 1e10));
  fractions = fractions(order);
  crossed = crossed(order);
  stops_at = moments(terminal(min (crossed, end))(:) & before(crossed) != 0);
  stop = ! isempty (stops_at);
  for k = find (moments <= min ([stops_at(:); Inf]))'
    events.te(end+1) = t + fractions(k) * h;
    events.ye(:,end+1) = solution (fractions(k));
    events.ie(end+1) = crossed(k);
  end
end

function value = event_value (detector, t, y, index, fraction, before)
  values = before;
  if (fraction > 0)
    [values, ~, ~] = detector (t, y);
  end
  value = values(index);
end
