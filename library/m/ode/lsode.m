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
  if (! isempty (jacobian))
    settings.Jacobian = @(t, x) jacobian (x, t);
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
