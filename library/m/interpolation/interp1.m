function yi = interp1 (x, y, varargin)
  % yi = interp1 (x, y, xi)
  % yi = interp1 (y, xi)
  % yi = interp1 (..., method, extrap)
  % pp = interp1 (x, y, method, "pp")
  %
  % Interpolate the columns of y at xi. method is "linear" (the default),
  % "nearest", "previous", "next", "pchip", "cubic" or "spline". Outside x the
  % result is NA, the number extrap, or extrapolated if extrap is "extrap". A
  % repeated x makes a jump, where "left" or "right" chooses the side.

  if (nargin < 2 || nargin > 6)
    print_usage ();
  elseif (nargin == 3 && is_plain_table (x, y, varargin{1}))
    yi = linear (x(:), y(:), varargin{1}, NA);
    return;
  end
  [method, outside, side, wants_pp, numbers] = read_options (varargin);
  if (! wants_pp && (isempty (varargin) || ischar (varargin{1})))
    xi = y;
    y = x;
    x = 1:merge (isvector (y), numel (y), rows (y));
  elseif (! wants_pp)
    xi = numbers{1};
    numbers = numbers(2:end);
  end
  if (! isempty (numbers))
    outside = numbers{end};
  end

  if (! wants_pp && strcmp (method, "linear") && isempty (side) && is_plain_table (x, y, xi)
      && (ischar (outside) || (isscalar (outside) && isa (outside, "double"))))
    yi = linear (x(:), y(:), xi, outside);
    return;
  elseif (isvector (y))
    y = y(:);
  end
  d = size (y)(2:end);
  [x, y] = ordered_table (x(:), y(:,:), method, side);
  pp = make_pieces (x, y, d, method(method != "*"));
  pp.orient = "first";
  if (wants_pp)
    yi = pp;
    return;
  end

  yi = ppval (pp, xi);
  if (! ischar (outside))
    shape = size (yi);
    yi = reshape (yi, numel (xi), columns (y));
    yi(! (xi >= min (x) & xi <= max (x)),:) = filler (outside, y);
    yi = reshape (yi, shape);
  end
end

function yes = is_plain_table (x, y, xi)
  yes = (isa (x, "double") && isa (y, "double") && isa (xi, "double") && isreal (y)
         && isvector (x) && isvector (y) && numel (x) == numel (y) && numel (x) > 1
         && is_increasing (x(:)));
end

function yi = linear (x, y, xi, outside)
  % Only the pieces that are asked for are made.
  points = xi(:);
  k = lookup (x, points, "lr");
  yi = (y(k+1) - y(k)) ./ (x(k+1) - x(k)) .* (points - x(k)) + y(k);
  if (! ischar (outside))
    inside = points >= x(1) & points <= x(end);
    if (! all (inside))
      yi(! inside) = outside;
    end
  end
  yi = reshape (yi, size (xi));
end

function [method, outside, side, wants_pp, numbers] = read_options (args)
  method = "linear";
  outside = NA;
  side = "";
  wants_pp = false;
  numbers = {};
  for k = 1:numel (args)
    if (! ischar (args{k}))
      numbers{end+1} = args{k};
      continue;
    end
    word = lower (args{k});
    switch (word)
      case "extrap"
        outside = "extrap";
      case "pp"
        wants_pp = true;
      case {"left", "-left", "right", "-right"}
        side = strrep (word, "-", "");
      otherwise
        method = word;
    end
  end
end

function [x, y] = ordered_table (x, y, method, side)
  % A piecewise polynomial takes at a break the value of the piece that starts
  % there, so the direction of x decides the side on which it is continuous.
  if (numel (x) < 2 || rows (y) < 2)
    error ("interp1: minimum of 2 points required in each dimension");
  elseif (strncmp (method, "*", 1))
    x = x(1) + (x(2) - x(1)) * (0:rows (y) - 1)';
  elseif (numel (x) != rows (y))
    error ("interp1: X must have a value for each row of Y");
  end
  if (! issorted (x, "either"))
    [x, order] = sort (x);
    y = y(order,:);
  end
  if (strcmp (side, merge (x(1) < x(end), "left", "right")))
    x = x(end:-1:1);
    y = y(end:-1:1,:);
  end

  repeated = diff (x) == 0;
  if (any (repeated) && ! any (strcmp (method, {"linear", "nearest"})))
    error ("interp1: discontinuities not supported for method '%s'", method);
  elseif (any (repeated(1:end-1) & repeated(2:end)))
    warning ("interp1: multiple discontinuities at the same X value");
  end
end

function pp = make_pieces (x, y, d, method)
  switch (method)
    case "linear"
      h = diff (x);
      starts = find (h != 0);
      slopes = (y(starts+1,:) - y(starts,:)) ./ h(starts);
      pp = mkpp (x([starts; end]), [slopes.', y(starts,:).'], d);
    case "nearest"
      pp = mkpp ([x(1); (x(1:end-1) + x(2:end)) / 2; x(end)], y.', d);
    case {"previous", "next"}
      if (strcmp (method, "next"))
        x = x(end:-1:1);
        y = y(end:-1:1,:);
      end
      pp = mkpp ([x; 2 * x(end) - x(end-1)], y.', d);
    case {"pchip", "cubic"}
      pp = pchip (x, y.');
    case "spline"
      pp = spline (x, y.');
    otherwise
      error ("interp1: invalid METHOD '%s'", method);
  end
  pp.dim = d;
end
