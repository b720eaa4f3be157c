function [q, err, converged, count] = adaptive_quadrature (caller, f, path, settings)
  % [q, err, converged, count] = adaptive_quadrature (caller, f, path, settings)
  %
  % Integrate f along the straight lines through the points of path. count is the
  % number of values of f that were used.
  %
  % Each line is cut in two, and each half has a variable u that runs from 0 at
  % its outer end to 1. Doubles are dense near 0, so either end can be approached
  % closely, and x moves as u ^ 2 there, which removes a square root singularity.
  % Every round halves all intervals with more than their share of the error.

  [nodes, weights, error_weights] = kronrod_rule ();
  halves = split_path (double (path(:).'));
  pieces = settings.FirstPieces * (1 + any (halves(4,:)));
  fresh = 0:pieces * columns (halves) - 1;
  % An interval is a column: its half, and where it starts and how wide it is in u.
  fresh = [floor(fresh / pieces) + 1; mod(fresh, pieces) / pieces; ones(size (fresh)) / pieces];
  intervals = parts = errors = [];
  count = 0;
  while (true)
    [x, scale] = place_nodes (halves(:,fresh(1,:)), fresh(2,:) + nodes * fresh(3,:));
    [values, shape] = evaluate (caller, f, x(:), settings.ArrayValued);
    is_single = isa (values, "single") || isa (path, "single");
    values = double (values) .* (scale .* fresh(3,:))(:);
    count += numel (x);
    finite = all (isfinite (values(:)));
    if (! finite && settings.SkipNonFinite && any (isfinite (values(:))))
      values(! isfinite (values)) = 0;
      finite = true;
    end
    values = reshape (values, 15, []);
    intervals = [intervals, fresh];
    parts = [parts; reshape(weights' * values, columns (fresh), [])];
    errors = [errors; reshape(abs (error_weights' * values), columns (fresh), [])];

    q = sum (parts, 1);
    err = sum (errors, 1);
    rounding = 10 * merge (is_single, 2 ^ -23, 2 ^ -52) * sum (abs (parts), 1);
    tolerance = max (max (settings.AbsTol, settings.RelTol * abs (q)), rounding);
    if (settings.Trace)
      printf ("%5d %14.6e %22.14e\n", columns (intervals), max (err), q(1));
    end
    converged = finite && all (err <= tolerance);
    if (converged || ! finite)
      break;
    end
    coarse = any (errors > tolerance / rows (errors), 2)' & intervals(3,:) > 1e-13 * intervals(2,:) + 1e-100;
    if (! any (coarse) || columns (intervals) + nnz (coarse) > settings.MaxIntervalCount)
      break;
    end

    fresh = intervals(:,coarse);
    fresh(3,:) /= 2;
    fresh = [fresh, [fresh(1,:); fresh(2,:) + fresh(3,:); fresh(3,:)]];
    intervals = intervals(:,! coarse);
    parts = parts(! coarse,:);
    errors = errors(! coarse,:);
  end

  q = reshape (q, shape);
  err = max (err);
  if (is_single)
    q = single (q);
  end
end

function halves = split_path (path)
  % A half is a column: its finite anchor, its extent from there, 1 or -1 as u runs
  % with or against the path, and whether its outer end is at infinity.
  halves = zeros (4, 0);
  for k = 2:numel (path)
    from = path(k-1);
    to = path(k);
    if (from == to)
      halves = [halves, [0; 0; 1; 0]];
      continue;
    elseif (isinf (from) && isinf (to))
      halves = [halves, split_path([from, 0, to])];
      continue;
    elseif (isinf (to))
      reach = sign (to) * max (1, abs (from) / 1e3);
      pair = [from, from + reach; reach, reach; 1, -1; 0, 1];
    elseif (isinf (from))
      reach = sign (from) * max (1, abs (to) / 1e3);
      pair = [to + reach, to; reach, reach; 1, -1; 1, 0];
    else
      reach = (to - from) / 2;
      pair = [from, to; reach, -reach; 1, -1; 0, 0];
    end
    halves = [halves, pair];
  end
end

function [x, scale] = place_nodes (halves, u)
  offset = u .* u .* (1.5 - 0.5 * u);
  scale = u .* (3 - 1.5 * u);
  infinite = halves(4,:) != 0;
  if (any (infinite))
    offset(:,infinite) = u(:,infinite) .^ -2 - 1;
    scale(:,infinite) = -2 * u(:,infinite) .^ -3;
  end
  x = halves(1,:) + halves(2,:) .* offset;
  scale = scale .* (halves(2,:) .* halves(3,:));
end

function [values, shape] = evaluate (caller, f, x, one_at_a_time)
  if (one_at_a_time)
    first = f (x(1));
    shape = size (first);
    values = zeros (numel (x), numel (first), merge (isa (first, "single"), "single", "double"));
    values(1,:) = first(:);
    for k = 2:numel (x)
      values(k,:) = f (x(k))(:);
    end
    return;
  end
  values = f (x)(:);
  shape = [1, 1];
  if (! (isscalar (values) || numel (values) == numel (x)))
    error ("%s: the integrand must return a value for each element of its argument", caller);
  end
end
