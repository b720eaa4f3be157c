function [q, err, converged, count] = adaptive_quadrature (caller, f, path, settings)
  % [q, err, converged, count] = adaptive_quadrature (caller, f, path, settings)
  %
  % Integrate f along the straight lines through the points of path. count is the
  % number of values of f that were used. If settings.ArrayValued, f takes one point
  % at a time.

  if (settings.ArrayValued)
    [q, err, converged, count] = __adaptive_quadrature__ (caller, @(x) each_value (f, x), path, settings);
  else
    [q, err, converged, count] = __adaptive_quadrature__ (caller, f, path, settings);
  end
end

function values = each_value (f, x)
  % The first subscript of values chooses the point.
  first = f (x(1));
  values = zeros (numel (x), numel (first), merge (isa (first, "single"), "single", "double"));
  values(1,:) = first(:);
  for k = 2:numel (x)
    values(k,:) = f (x(k))(:);
  end
  values = reshape (values, [numel(x), size(first)]);
end
