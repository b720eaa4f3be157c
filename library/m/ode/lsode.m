function [x, code, message] = lsode (f, x0, times, critical)
  % x = lsode (f, x0, times)
  % [x, code, message] = lsode (f, x0, times, critical)
  %
  % Solve x' = f (x, t), giving a row for each of times. f may be a cell that also
  % holds its Jacobian. No step crosses a critical time. code is 2 on success.
  % lsode_options holds the tolerances and the choice of method.

  if (nargin < 3)
    print_usage ();
  elseif (! (isnumeric (x0) && isnumeric (times) && isvector (times) && ! isempty (x0)))
    error ("lsode: X0 and TIMES must be numeric vectors");
  elseif (nargin < 4)
    critical = [];
  end
  [f, jacobian] = function_pair ("lsode", f, "x, t");
  slope = @(t, x) f (x, t);
  settings = table_settings (@lsode_options);
  settings.JPattern = band = jacobian_band (numel (x0), ! isempty (jacobian));
  if (! isempty (jacobian) && isempty (band))
    settings.Jacobian = @(t, x) jacobian (x, t);
  elseif (! isempty (jacobian))
    settings.Jacobian = @(t, x) within_band (jacobian (x, t), band);
  end

  if (strcmp (lsode_options ("integration method"), "stiff"))
    start = @(span, x) stiff_start (slope, span, x, settings);
    advance = @bdf_advance;
  else
    start = @(span, x) one_step_start (@dormand_prince, 5, 6, 4, slope, span, x, settings);
    advance = @one_step_advance;
  end
  [x, message] = solve_on_grid (start, advance, full (double (x0(:))), times, critical, settings);
  if (isempty (message))
    code = 2;
    message = "successful exit";
  elseif (nargout < 2)
    error ("lsode: %s", message);
  else
    code = -5;
  end
end

function jacobian = within_band (jacobian, band)
  if (! size_equal (jacobian, band))
    error ("lsode: the Jacobian must be a square matrix of order %d", rows (band));
  end
  [i, j] = find (band);
  jacobian = sparse (i, j, jacobian(sub2ind (size (band), i, j)), rows (band), rows (band));
end

function band = jacobian_band (n, is_supplied)
  % Which entries of the Jacobian count, or [] for all.
  band = [];
  type = lsode_options ("jacobian type");
  if (strcmp (type, "banded"))
    below = min (lsode_options ("lower jacobian subdiagonals"), n - 1);
    above = min (lsode_options ("upper jacobian subdiagonals"), n - 1);
    band = spdiags (ones (n, below + above + 1), -below:above, n, n) != 0;
  elseif (strcmp (type, "diagonal") && ! is_supplied)
    band = speye (n) != 0;
  end
end
