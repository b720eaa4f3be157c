% [tf, step] = isuniform (v)
%
% Whether the elements of a real vector are evenly spaced, up to rounding, and the
% step between them (NaN if they are not).
function [tf, step] = isuniform (v)
  if (nargin < 1)
    print_usage ();
  elseif (~(isreal (v) && (isvector (v) || isempty (v))))
    error ("isuniform: V must be a real vector");
  elseif (~isfloat (v))
    v = double (v);
  end
  v = v(:);
  steps = diff (v);
  step = sum (steps) / numel (steps);
  tolerance = 4 * eps (max (abs (v)));
  if (abs (step) < tolerance)
    tolerance = eps (class (v));
  end
  tf = numel (v) > 1 && all (abs (steps - step) <= tolerance);
  if (~tf)
    step = NaN (class (v));
  end
end
