function slopes = pchip_slopes (x, y)
  % slopes = pchip_slopes (x, y)
  %
  % Slopes at the column x that keep a piecewise cubic monotone wherever a column
  % of y is: weighted harmonic means of the secants, after Fritsch and Butland.

  if (iscomplex (y))
    slopes = complex (pchip_slopes (x, real (y)), pchip_slopes (x, imag (y)));
    return;
  end
  h = diff (x);
  secants = diff (y, 1, 1) ./ h;
  if (numel (x) == 2)
    slopes = [secants; secants];
    return;
  end

  before = secants(1:end-1,:);
  after = secants(2:end,:);
  weight = (h(1:end-1) + 2 * h(2:end)) ./ (3 * (h(1:end-1) + h(2:end)));
  inner = 1 ./ (weight ./ before + (1 - weight) ./ after);
  inner(! (sign (before) .* sign (after) > 0)) = 0;
  slopes = [end_slope(h(1), h(2), before(1,:), after(1,:))
            inner
            end_slope(h(end), h(end-1), after(end,:), before(end,:))];
end

function slope = end_slope (outer, inner, outer_secant, inner_secant)
  slope = outer_secant + outer * (outer_secant - inner_secant) / (outer + inner);
  slope(sign (slope) != sign (outer_secant)) = 0;
  overshoots = abs (slope) > 3 * abs (outer_secant);
  slope(overshoots) = 3 * outer_secant(overshoots);
end
