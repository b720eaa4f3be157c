function [q, err, calls] = tiled_cubature (caller, f, limits, settings)
  % [q, err, calls] = tiled_cubature (caller, f, limits, settings)
  %
  % Integrate over a bounded region that is mapped to the unit cube. Each tile gets
  % a product of Kronrod rules, and the worst are halved along their worst axis.

  if (settings.is_infinite)
    error ("%s: the tiled method needs finite limits", caller);
  end
  n = rows (limits);
  rule = product_rule (n);
  % A tile is a row: its corner, then its widths.
  fresh = [mod(floor ((0:2^n-1)' ./ 2 .^ (0:n-1)), 2), ones(2 ^ n, n)] / 2;
  tiles = results = [];
  % Enough tiles for one call of f that its arrays still fit in the cache.
  batch = ceil (2e4 / 15 ^ n);
  calls = 0;
  while (true)
    for first = 1:batch:rows (fresh)
      some = fresh(first:min (first + batch - 1, end),:);
      results = [results; integrate_tiles(caller, f, limits, some, rule, settings.Singular)];
    end
    calls += rows (fresh);
    tiles = [tiles; fresh];
    q = sum (results(:,1));
    errors = sum (real (results(:,2:end)), 2);
    err = sum (errors);
    tolerance = max ([settings.AbsTol, settings.RelTol * abs(q), 100 * eps * sum(abs (results(:,1)))]);
    if (! (err > tolerance) || calls >= settings.MaxFunEvals)
      break;
    end

    coarse = errors >= max (errors) / 8;
    [~, axis] = max (real (results(coarse,2:end)), [], 2);
    shift = tiles(coarse,n+1:end) / 2 .* (axis == 1:n);
    fresh = [tiles(coarse,:) + [0 * shift, -shift]; tiles(coarse,:) + [shift, -shift]];
    tiles(coarse,:) = [];
    results(coarse,:) = [];
  end
  if (! (err <= tolerance))
    warning ("%s: Error tolerance not met.  Estimated error %g", caller, err);
  end
  if (any (cellfun ("isclass", limits(:), "single")))
    q = single (q);
  end
end

function rule = product_rule (n)
  % The points of a tile lie along one dimension for each axis, the first fastest.
  [nodes, rule.weights, rule.error_weights] = __kronrod_rule__ ();
  digits = mod (floor ((0:15^n-1)' ./ 15 .^ (0:n-1)), 15) + 1;
  rule.nodes = nodes(digits);
end

function results = integrate_tiles (caller, f, limits, tiles, rule, singular)
  % A row for each tile: the integral, then the error along each axis.
  n = rows (limits);
  point = cell (1, n);
  stretch = 1;
  for k = 1:n
    u = reshape (tiles(:,k)' + rule.nodes(:,k) .* tiles(:,n+k)', 15, []);
    if (singular)
      stretch = stretch .* 6 .* u .* (1 - u);
      u = u .* u .* (3 - 2 * u);
    end
    low = limit_at (limits{k,1}, point(1:k-1));
    width = limit_at (limits{k,2}, point(1:k-1)) - low;
    point{k} = low + width .* u;
    stretch = stretch .* width;
  end
  values = f (point{:});
  if (! (isscalar (values) || size_equal (values, u)))
    error ("%s: the integrand must return a value for each element of its arguments", caller);
  end
  terms = double (values) .* stretch + zeros (size (u));

  % The errors of parallel lines are added without their signs: across a ridge that
  % runs through a tile at a slant they would cancel.
  results = zeros (rows (tiles), n + 1);
  results(:,1) = weighted_sums (terms, rule.weights, n);
  for k = 1:n
    lines = permute (reshape (terms, 15 ^ (k - 1), 15, []), [2, 1, 3]);
    results(:,k+1) = weighted_sums (abs (weighted_sums (lines, rule.error_weights, 1)), rule.weights, n - 1);
  end
  results .*= prod (tiles(:,n+1:end), 2);
end

function terms = weighted_sums (terms, weights, axis_count)
  for k = 1:axis_count
    terms = weights' * reshape (terms, 15, []);
  end
end
