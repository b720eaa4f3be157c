function pp = splinefit (x, y, breaks, varargin)
  % pp = splinefit (x, y, breaks)
  % pp = splinefit (x, y, pieces)
  % pp = splinefit (..., property, value)
  %
  % The least-squares spline through noisy data; the last dimension of y runs along x.
  % The properties are "order" (the degree, 3), "periodic", "robust" with "beta" to
  % discount outliers, and "constraints": a structure with points xc, at which the
  % derivatives weighted by the columns of cc sum to yc.

  if (nargin < 3)
    print_usage ();
  end
  options = read_options (varargin);
  [x, y, d] = curve_samples ("splinefit", x, y);
  if (rows (y) != numel (x))
    error ("splinefit: Y must have as many values as X");
  end
  known = ! (isnan (x) | any (isnan (y), 2));
  x = x(known);
  y = y(known,:);
  if (isscalar (breaks))
    breaks = interp1 (1:numel (x), sort (x), linspace (1, numel (x), breaks + 1));
  end
  breaks = unique (breaks(:));
  if (numel (breaks) < 2)
    error ("splinefit: at least two distinct breaks are needed");
  end

  basis = spline_basis (breaks, options.order, options.periodic);
  sample = @(points, derivative) sampling_matrix (breaks, options, points(:), derivative) * basis;
  [start, free] = solve_constraints (options.constraints, sample, columns (basis), columns (y));
  design = sample (x, 0);
  y -= design * start;
  fit = least_squares (design, free, y);
  for j = 1:columns (y) * options.robust
    for pass = 1:3
      squares = abs (design * (free * fit(:,j)) - y(:,j)) .^ 2;
      weights = exp (-options.beta / (1 - options.beta) * squares / (2 * mean (squares) + realmin ()));
      fit(:,j) = least_squares (diag (weights) * design, free, weights .* y(:,j));
    end
  end
  pp = mkpp (breaks, (basis * (start + free * fit)).', d);
end

function fit = least_squares (design, free, y)
  % Each point touches few splines, so a sparse factorisation reduces them cheaply to a
  % row for each spline. The dense solution copes with pieces that hold no data.
  if (rows (design) > columns (design) && isa (y, "double"))
    [y, design] = qr (design, y, 0);
    % A square system would be expected to have full rank.
    design(end+1,:) = 0;
    y(end+1,:) = 0;
  end
  fit = (full (design) * free) \ y;
end

function options = read_options (pairs)
  options = struct ("periodic", false, "robust", false, "beta", 0.5, "order", 3, "constraints", []);
  for k = 1:2:numel (pairs)
    if (! (ischar (pairs{k}) && isfield (options, lower (pairs{k})) && k < numel (pairs)))
      error ("Octave:splinefit:invalidproperty", "splinefit: argument %d is not a property with a value", k + 3);
    end
    options.(lower (pairs{k})) = pairs{k+1};
  end
  if (! (options.beta > 0 && options.beta < 1))
    error ("Octave:splinefit:invalidbeta", "splinefit: beta must be between 0 and 1");
  elseif (! (options.order >= 0 && options.order == fix (options.order)))
    error ("Octave:splinefit:invalidorder", "splinefit: the order must be a non-negative integer");
  end
end

function basis = spline_basis (breaks, degree, periodic)
  % A column for each B-spline, holding the coefs of its pieces as mkpp would. The
  % knots continue periodically, and the recurrence of Cox and de Boor does the rest.
  pieces = numel (breaks) - 1;
  piece = (0:pieces-1)';
  period = breaks(end) - breaks(1);
  knot = @(shift) breaks(mod (piece + shift, pieces) + 1) + period * floor ((piece + shift) / pieces) - breaks(1:end-1);
  splines = {ones(pieces, 1)};
  padding = zeros (pieces, 1);
  for k = 1:degree
    raised = repmat ({0}, 1, k + 1);
    for j = 1:k
      scaled = splines{j} ./ (knot (j) - knot (j - k));
      raised{j} += knot (j) .* [padding, scaled] - [scaled, padding];
      raised{j+1} += [scaled, padding] - knot (j - k) .* [padding, scaled];
    end
    splines = raised;
  end

  count = pieces + degree * ! periodic;
  [coefficient, spline] = ndgrid (0:pieces * (degree + 1) - 1, 0:degree);
  basis = sparse (coefficient + 1, mod (mod (coefficient, pieces) + spline, count) + 1, [splines{:}](:));
end

function matrix = sampling_matrix (breaks, options, points, derivative)
  % From the coefs of a piecewise polynomial to a derivative at the points.
  if (options.periodic)
    points = breaks(1) + mod (points - breaks(1), breaks(end) - breaks(1));
  end
  pieces = numel (breaks) - 1;
  piece = lookup (breaks, points, "lr");
  powers = options.order:-1:0;
  terms = prod (powers - (0:derivative-1)', 1) .* (points - breaks(piece)) .^ max (powers - derivative, 0);
  matrix = sparse (repmat ((1:numel (points))', size (powers)), piece + pieces * (0:options.order), double (terms),
                   numel (points), pieces * numel (powers));
end

function [start, free] = solve_constraints (constraints, sample, count, width)
  % The splines that meet the constraints are start plus any mixture of free.
  start = zeros (count, width);
  free = eye (count);
  if (isempty (constraints))
    return;
  elseif (! isfield (constraints, "xc"))
    error ("splinefit: the constraints need the field xc");
  end
  weights = ones (1, numel (constraints.xc));
  if (isfield (constraints, "cc"))
    weights = constraints.cc;
  end
  conditions = 0;
  for k = 1:rows (weights)
    conditions += weights(k,:).' .* full (sample (constraints.xc, k - 1));
  end
  if (isfield (constraints, "yc"))
    start = pinv (conditions) * reshape (constraints.yc, width, []).';
  end
  free = null (conditions);
end
