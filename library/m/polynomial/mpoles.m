function [multiplicity, order] = mpoles (p, tol, reorder)
  % [multiplicity, order] = mpoles (p)
  % [multiplicity, order] = mpoles (p, tol, reorder)
  %
  % Group the poles p that agree to the relative tolerance tol, 0.001 by default.
  % multiplicity(k) numbers p(order(k)) within its group. The largest poles come
  % first unless reorder is false.

  if (nargin < 1)
    print_usage ();
  elseif (! isfloat (p))
    error ("mpoles: P must be a floating point vector");
  end
  if (nargin < 2 || isempty (tol))
    tol = 0.001;
  elseif (! (isscalar (tol) && isreal (tol) && tol > 0))
    error ("mpoles: TOL must be a positive number");
  end
  if (nargin < 3 || isempty (reorder))
    reorder = true;
  elseif (! (isscalar (reorder) && isreal (reorder)))
    error ("mpoles: REORDER must be true or false");
  end

  p = p(:);
  waiting = (1:numel (p))';
  if (reorder)
    [~, waiting] = sort (abs (p), "descend");
  end
  multiplicity = order = zeros (0, 1);
  while (! isempty (waiting))
    poles = p(waiting);
    same = abs (poles - poles(1)) < tol * merge (poles == 0 | poles(1) == 0, 1, double (abs (poles(1))));
    same(1) = true;
    order = [order; waiting(same)];
    multiplicity = [multiplicity; (1:nnz (same))'];
    waiting = waiting(! same);
  end
  multiplicity = cast (multiplicity, class (p));
end
