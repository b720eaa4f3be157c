function vi = interpolate_grid (axes, v, points, method, outside)
  % vi = interpolate_grid (axes, v, points, method, outside)
  %
  % Interpolate on a rectangular grid. Every method is a product of rules in one
  % dimension, each a few indexes with weights. A cubic rule also uses slopes,
  % which are appended to v along its dimension.

  n = numel (axes);
  if (strcmp (method, "linear") && n == 2 && isa (v, "double") && isreal (v) && isa (outside, "double")
      && are_scattered (axes{1}, axes{2}, points{1}, points{2}))
    vi = bilinear (axes{1}, axes{2}, v, points{1}, points{2}, outside);
    return;
  end
  result_class = class (v);
  if (! isfloat (v))
    v = double (v);
  end
  [points, is_grid] = as_grid (points);
  indexes = weights = cell (1, n);
  is_outside = is_unknown = false;
  strides = ones (1, n + 1);
  for k = 1:n
    x = axes{k};
    xi = points{k};
    if (! isfloat (x) || ! isfloat (xi))
      x = double (x);
      xi = double (xi);
    end
    is_outside = is_outside | xi < x(1) | xi > x(end);
    is_unknown = is_unknown | isnan (xi);
    [indexes{k}, weights{k}] = rule (x, xi, method);
    if (numel (indexes{k}) == 4)
      v = cat (k, v, slopes_along (x, v, k, method));
    end
    strides(k+1) = strides(k) * size (v, k);
  end

  if (strcmp (method, "pchip") && n == 2)
    v = with_mean_twist (axes{1}, v);
  end
  if (is_grid)
    vi = combine_on_grid (v, indexes, weights);
  else
    vi = combine (v, indexes, strides, weights, n, 1);
  end
  vi(is_unknown) = NaN;
  if (! isempty (outside))
    vi(is_outside) = filler (outside, v);
  end
  if (! isfloat (zeros (1, result_class)))
    vi = cast (vi, result_class);
  end
end

function yes = are_scattered (x, y, xi, yi)
  yes = (isa (x, "double") && isa (y, "double") && isa (xi, "double") && isa (yi, "double")
         && size_equal (xi, yi) && (isvector (xi) || numel (xi) <= 3));
end

function vi = bilinear (x, y, v, xi, yi, outside)
  % The commonest rule, point by point, which needs no arrays of indexes and weights.
  cell_rows = lookup (x, xi, "lr");
  cell_columns = lookup (y, yi, "lr");
  vi = zeros (size (xi));
  for k = 1:numel (xi)
    i = cell_rows(k);
    j = cell_columns(k);
    s = (xi(k) - x(i)) / (x(i+1) - x(i));
    t = (yi(k) - y(j)) / (y(j+1) - y(j));
    if (xi(k) < x(1) || xi(k) > x(end) || yi(k) < y(1) || yi(k) > y(end))
      vi(k) = outside;
    elseif (isnan (xi(k)) || isnan (yi(k)))
      vi(k) = NaN;
    else
      vi(k) += (1 - t) * ((1 - s) * v(i,j) + s * v(i+1,j)) + t * ((1 - s) * v(i,j+1) + s * v(i+1,j+1));
    end
  end
end

function [points, is_grid] = as_grid (points)
  % If each coordinate varies along its own dimension only, keep one line of each. A few
  % points are not worth the trouble.
  n = numel (points);
  is_grid = all (cellfun ("numel", points) > 3);
  if (! is_grid)
    return;
  end
  lines = points;
  for k = 1:n
    line = num2cell (ones (1, n));
    line{k} = ":";
    is_grid = ndims (points{k}) <= n;
    if (is_grid)
      lines{k} = points{k}(line{:});
      is_grid = all ((points{k} == lines{k})(:));
    end
    if (! is_grid)
      return;
    end
  end
  points = lines;
end

function v = combine_on_grid (v, indexes, weights)
  % The rules are applied one dimension after another, to just the part that they read.
  n = numel (indexes);
  needed = cell (1, n);
  for dim = 1:n
    [needed{dim}, ~, places] = unique ([cellfun(@vec, indexes{dim}, "UniformOutput", false){:}]);
    indexes{dim} = reshape (places, [], numel (indexes{dim}));
  end
  v = v(needed{:});
  for dim = 1:n
    slices = repmat ({":"}, 1, n);
    total = 0;
    for k = 1:numel (weights{dim})
      slices{dim} = indexes{dim}(:,k);
      total = total + weights{dim}{k} .* v(slices{:});
    end
    v = total;
  end
end

function [indexes, weights] = rule (x, xi, method)
  cell_index = lookup (x, xi, "lr");
  start = reshape (x(cell_index), size (xi));
  h = reshape (x(cell_index + 1), size (xi)) - start;
  t = (xi - start) ./ h;
  switch (method)
    case "nearest"
      indexes = {cell_index + (t >= 0.5)};
      weights = {1};
    case "linear"
      indexes = {cell_index, cell_index + 1};
      weights = {1 - t, t};
    otherwise
      rise = t .^ 2 .* (3 - 2 * t);
      indexes = {cell_index, cell_index + 1, cell_index + numel(x), cell_index + numel(x) + 1};
      weights = {1 - rise, rise, h .* t .* (1 - t) .^ 2, h .* t .^ 2 .* (t - 1)};
  end
end

function slopes = slopes_along (x, v, dim, method)
  order = [dim, 1:dim-1, dim+1:ndims(v)];
  v = permute (v, order);
  y = v(:,:);
  if (strcmp (method, "pchip"))
    slopes = pchip_slopes (x, y);
  elseif (strcmp (method, "spline") || numel (x) <= 3)
    slopes = spline_slopes (x, y);
  else
    % Cubic convolution: central differences, and a parabola at each end.
    slopes = [spline_slopes(x(1:3), y(1:3,:))(1,:)
              (y(3:end,:) - y(1:end-2,:)) ./ (x(3:end) - x(1:end-2))
              spline_slopes(x(end-2:end), y(end-2:end,:))(3,:)];
  end
  slopes = ipermute (reshape (slopes, size (v)), order);
end

function v = with_mean_twist (x, v)
  % Monotone slopes are not linear in the data, so the two orders of differentiation differ.
  values = 1:rows (v) / 2;
  slopes = values(end) + values;
  across = columns (v) / 2 + 1:columns (v);
  v(slopes,across) = (v(slopes,across) + pchip_slopes (x, v(values,across))) / 2;
end

function total = combine (v, indexes, strides, weights, dim, index)
  if (dim == 0)
    total = reshape (v(index), size (index));
    return;
  end
  total = 0;
  for k = 1:numel (indexes{dim})
    offset = (indexes{dim}{k} - 1) * strides(dim);
    total = total + weights{dim}{k} .* combine (v, indexes, strides, weights, dim - 1, index + offset);
  end
end
