% [n, v, w, counts] = normest1 (a)
% [n, v, w, counts] = normest1 (a, t, x0, ...)
%
% Estimate the 1-norm by the block method of Higham and Tisseur, with T columns (2 by default) that
% start as X0. W = A * V attains the estimate, and COUNTS holds the iterations and the products.
% A may be a function a (request, x, ...) that answers "dim", "real", "notransp" (A * x) and
% "transp" (A' * x).
function [n, v, w, counts] = normest1 (a, t, x, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (is_function_handle (a))
    order = a ("dim", [], varargin{:});
    is_real = a ("real", [], varargin{:});
    times = @(x) a ("notransp", x, varargin{:});
    adjoint_times = @(x) a ("transp", x, varargin{:});
  elseif (isnumeric (a) && issquare (a))
    order = rows (a);
    is_real = isreal (a);
    times = @(x) a * x;
    adjoint_times = @(x) (x' * a)';
  else
    error ("normest1: A must be a square matrix or a function handle");
  end
  if (nargin < 2 || isempty (t))
    t = 2;
  end
  t = min (t, order);
  if (order <= 4 || t == order)
    y = times (full (eye (order)));
    [n, best] = max (sum (abs (y), 1));
    [v, w, counts] = deal (axes_at (order, best), y(:, best), [0; 1]);
    return;
  end
  if (nargin < 3 || isempty (x))
    x = vary_signs (ones (order, t), zeros (order, 0)) / order;
  elseif (~isequal (size (x), [order, t]))
    error ("normest1: X0 must have %d rows and %d columns", order, t);
  end

  n = -Inf;
  signs = zeros (order, 0);
  visited = false (order, 1);
  counts = [0; 0];
  for step = 1:5
    y = times (x);
    counts = counts + 1;
    [estimate, best] = max (sum (abs (y), 1));
    if (estimate <= n && step > 2)
      break;
    end
    stalled = estimate <= n;
    [n, v, w] = deal (estimate, x(:, best), y(:, best));
    old_signs = signs;
    signs = sign (y) + (y == 0);
    if (stalled || (is_real && all (is_parallel (signs, old_signs))))
      break;
    elseif (is_real)
      signs = vary_signs (signs, old_signs);
    end
    slopes = max (abs (adjoint_times (signs)), [], 2);
    counts(2) = counts(2) + 1;
    [~, ranking] = sort (slopes, "descend");
    if (all (visited(ranking(1:t))) || (step > 1 && slopes(v ~= 0) == max (slopes)))
      break;
    end
    ranking = ranking(~visited(ranking));
    ranking = ranking(1:min (t, end));
    visited(ranking) = true;
    x = axes_at (order, ranking);
  end
end

function x = axes_at (order, places)
  x = double ((1:order)' == places(:)');
end

function yes = is_parallel (signs, others)
  yes = any (abs (others' * signs) == rows (signs), 1);
end

% Redraw each column that repeats an earlier or an old one, since it could teach nothing new.
function signs = vary_signs (signs, old_signs)
  for j = 1:columns (signs)
    while (is_parallel (signs(:, j), [signs(:, 1:j - 1), old_signs]))
      signs(:, j) = 2 * (rand (rows (signs), 1) < 0.5) - 1;
    end
  end
end
