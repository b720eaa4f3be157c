function [x, value, info, lambda] = qp (x0, H, varargin)
  % [x, value, info, lambda] = qp (x0, H, q)
  % [x, value, info, lambda] = qp (x0, H, q, A, b, lb, ub, A_lb, A_in, A_ub)
  % [x, value, info, lambda] = qp (..., options)
  %
  % Minimise x' * H * x / 2 + q' * x subject to A * x = b, lb <= x <= ub and
  % A_lb <= A_in * x <= A_ub; any of these may be empty. info.info is 0 for a
  % global minimum, 1 for a local one, 2 if unbounded, 3 at MaxIter and 6 if
  % infeasible.

  settings = struct ("MaxIter", 200, "TolX", sqrt (eps));
  if (nargin == 1 && strcmp (x0, "defaults"))
    x = settings;
    return;
  elseif (nargin > 2 && isstruct (varargin{end}))
    settings = with_defaults ("qp", settings, varargin{end});
    varargin(end) = [];
  end
  if (nargin < 2 || ! any (numel (varargin) == [0, 1, 3, 5, 8]))
    print_usage ();
  elseif (! issquare (H))
    error ("qp: H must be a square matrix");
  end
  varargin(end+1:8) = {[]};
  [q, A, b, lb, ub, A_lb, A_in, A_ub] = varargin{:};
  n = rows (H);
  H = full (H + H') / 2;
  x0 = column_or ("X0", x0, n, 0);
  q = column_or ("Q", q, n, 0);
  if (isempty (b))
    A = [];
  end
  if (! all (ismember ([columns(A), columns(A_in)], [0, n])))
    error ("qp: a constraint matrix must have a column for each variable");
  end

  constraints = full ([zeros(0, n); A; eye(n); A_in]);
  b = column_or ("B", b, rows (A), 0);
  low = [b; column_or("LB", lb, n, -Inf); column_or("A_LB", A_lb, rows (A_in), -Inf)];
  high = [b; column_or("UB", ub, n, Inf); column_or("A_UB", A_ub, rows (A_in), Inf)];

  % Equalities come first, then the lower and the upper side of each other row.
  is_equal = low == high;
  sides = reshape ([constraints(! is_equal,:), -constraints(! is_equal,:)]', n, [])';
  limits = reshape ([low(! is_equal), -high(! is_equal)]', [], 1);
  binding = limits > -Inf;
  [x, lambda, code, iterations] = active_set (H, q, [constraints(is_equal,:); sides(binding,:)],
                                              [zeros(0, 1); low(is_equal); limits(binding)], nnz (is_equal),
                                              x0, settings.MaxIter, settings.TolX);
  if (code == 2)
    x = x0;
  end
  value = x' * (H * x / 2 + q);
  info = struct ("solveiter", iterations, "info", code);
end

function values = column_or (name, values, count, default)
  if (isempty (values))
    values = repmat (default, count, 1);
  elseif (numel (values) != count)
    error ("qp: %s must have %d elements", name, count);
  end
  values = full (values(:));
end
