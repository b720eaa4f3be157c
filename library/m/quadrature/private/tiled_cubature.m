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
  calls = 0;
  while (true)
    for tile = fresh'
      results(end+1,:) = integrate_tile (caller, f, limits, tile, rule, settings.Singular);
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
  % The columns of weights give the integral, then the error along each axis.
  [nodes, weights, error_weights] = __kronrod_rule__ ();
  digits = mod (floor ((0:15^n-1)' ./ 15 .^ (0:n-1)), 15) + 1;
  rule.nodes = nodes(digits);
  rule.weights = prod (weights(digits), 2) .* [ones(15 ^ n, 1), error_weights(digits) ./ weights(digits)];
end

function result = integrate_tile (caller, f, limits, tile, rule, singular)
  n = rows (limits);
  point = cell (1, n);
  volume = prod (tile(n+1:end));
  for k = 1:n
    u = reshape (tile(k) + tile(n+k) * rule.nodes(:,k), 15, []);
    if (singular)
      volume = volume .* 6 .* u .* (1 - u);
      u = u .* u .* (3 - 2 * u);
    end
    low = limit_at (limits{k,1}, point(1:k-1));
    width = limit_at (limits{k,2}, point(1:k-1)) - low;
    point{k} = low + width .* u;
    volume = volume .* width;
  end
  values = f (point{:});
  if (! (isscalar (values) || size_equal (values, u)))
    error ("%s: the integrand must return a value for each element of its arguments", caller);
  end
  result = (double (values) .* volume + zeros (size (u)))(:).' * rule.weights;
  result(2:end) = abs (result(2:end));
end
