function [q, err, converged, count] = extrapolated_quadrature (caller, f, path, settings)
  % [q, err, converged, count] = extrapolated_quadrature (caller, f, path, settings)
  %
  % As adaptive_quadrature, but also for a strong singularity at a point of path other
  % than zero. Rounding hides what lies close to such a point, so the integrals that
  % stop short of it are carried to their limit.

  [q, err, converged, count] = adaptive_quadrature (caller, f, path, settings);
  % It takes many halvings to come within rounding of an end.
  if (count > 400 && isscalar (q) && isreal (path))
    [q, err, converged, count] = mend_ends (caller, f, path, settings, q, err, converged, count);
  end
end

function [q, err, converged, count] = mend_ends (caller, f, path, settings, q, err, converged, count)
  ends = [path(1:end-1); path(2:end)];
  reaches = (flipud (ends) - ends) / 2;
  is_open = isinf (reaches);
  reaches(is_open) = sign (reaches(is_open)) .* max (abs (ends(is_open)) / 1000, 1);
  is_singular = isfinite (ends) & ends != 0 & reaches != 0;
  for k = find (is_singular)(:)'
    near = 1e4 * eps (ends(k)) * sign (reaches(k));
    is_singular(k) = abs (near) < abs (reaches(k)) / 16 && abs (f (ends(k) + near)) > 4.5 * abs (f (ends(k) + 16 * near));
    count += 2;
  end
  if (! any (is_singular(:)))
    return;
  end

  tight = settings;
  tight.AbsTol /= 1000;
  tight.RelTol /= 1000;
  inner = merge (is_singular, ends + reaches, ends);
  total = total_error = 0;
  for piece = inner(:,inner(1,:) != inner(2,:))
    [part, part_error, ~, used] = adaptive_quadrature (caller, f, piece', tight);
    total += part;
    total_error += part_error;
    count += used;
  end
  for k = find (is_singular)(:)'
    [part, part_error, used] = towards_singularity (caller, f, ends(k), reaches(k), tight);
    total += merge (mod (k, 2) == 0, part, -part);
    total_error += part_error;
    count += used;
  end
  converged = total_error <= max (settings.AbsTol, settings.RelTol * abs (total));
  if (total_error < max (err, abs (total - q)) || converged)
    q = total;
    err = total_error;
  else
    err = max (err, min (total_error, abs (q)));
  end
end

function [q, err, count] = towards_singularity (caller, f, point, reach, settings)
  % The integral from point + reach to point.
  settings.FirstPieces = 1;
  settings.MaxIntervalCount = 200;
  stops = point + reach ./ 2 .^ (0:16);
  parts = errors = counts = zeros (1, numel (stops) - 1, class (stops));
  for k = 1:numel (parts)
    [parts(k), errors(k), ~, counts(k)] = adaptive_quadrature (caller, f, stops(k:k+1), settings);
  end
  [q, err] = series_limit (parts);
  err += sum (errors);
  count = double (sum (counts));
end

function [limit, err] = series_limit (terms)
  % Wynn's epsilon algorithm. It would give a sum to a divergent series too.
  column = cumsum (terms);
  limit = column(end);
  err = Inf;
  if (! (abs (terms(end)) < 0.999 * abs (terms(end-1))))
    return;
  end
  older = zeros (size (column));
  for depth = 1:numel (terms) - 3
    [older, column] = deal (column, older(2:numel (column)) + 1 ./ diff (column));
    spread = sum (abs (diff (column(end-2:end))));
    if (mod (depth, 2) == 0 && spread < err)
      limit = column(end);
      err = spread;
    end
  end
end
