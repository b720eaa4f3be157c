function [q, r] = deconv (y, a)
  % q = deconv (y, a)
  % [q, r] = deconv (y, a)
  %
  % Divide the polynomial y by a, so that y = conv (a, q) + r.

  if (nargin != 2)
    print_usage ();
  elseif (! (isvector (y) && isvector (a)))
    error ("deconv: Y and A must be vectors");
  end
  count = numel (y) - numel (a) + 1;
  if (count < 1)
    q = 0;
    r = y;
    return;
  end
  q = filter (1, a, y(1:count));
  if (nargout > 1)
    r = y - reshape (conv (a, q), size (y));
    r(1:count) = 0;
  end
end
