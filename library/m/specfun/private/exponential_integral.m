function y = exponential_integral (z)
  % y = exponential_integral (z)
  %
  % E1 of a column, taken from above on the negative real axis.

  if (isscalar (z) && isreal (z) && z > 0 && z < Inf)
    % A loop over single values should not pay for the sorting below.
    if (z < 0.75)
      y = series (z, 32);
    else
      y = fraction (z, ceil (15 + 125 / z));
    end
    return;
  elseif (iscomplex (z))
    % Adding zero removes the sign of a zero.
    z = complex (real (z), imag (z) + 0);
  end
  y = zeros (size (z));
  % The series loses exp (distance) to cancellation, and the fraction needs
  % about 1 / distance terms.
  magnitude = abs (z);
  distance = magnitude + real (z);
  is_near = distance < 1.5 & magnitude < 60;
  is_far = isfinite (z) & ! is_near;
  y(is_near) = in_groups (@series, z(is_near), 20 + 3 * magnitude(is_near));
  y(is_far) = in_groups (@fraction, z(is_far), 15 + merge (magnitude(is_far) < 60, 250 ./ distance(is_far), 0));

  y(isnan (z) | real (z) == -Inf) = NaN;
  on_cut = (is_far | z == -Inf) & imag (z) == 0 & real (z) < 0;
  y(z == -Inf) = -Inf;
  y(on_cut) = complex (real (y(on_cut)), -pi);
end

function y = in_groups (expansion, z, terms)
  % Elements that need about as many terms are summed together.
  y = zeros (size (z));
  terms = 16 * ceil (terms / 16);
  for count = min (terms):16:max (terms)
    members = terms == count;
    if (any (members))
      y(members) = expansion (z(members), count);
    end
  end
end

function y = series (z, terms)
  total = 0;
  for k = terms:-1:1
    total = -z / k .* (1 / k + total);
  end
  y = -0.57721566490153286 - log (z) - total;
end

function y = fraction (z, terms)
  tail = 0;
  for k = terms:-1:1
    tail = k * k ./ (z + (2 * k + 1) - tail);
  end
  y = exp (-z) ./ (z + 1 - tail);
end
