% [r, pivots] = rref (a)
% [r, pivots] = rref (a, tolerance)
%
% The reduced row echelon form, and its pivot columns. Entries up to the tolerance, by default
% eps * max (size (a)) * norm (a, Inf), count as zero.
function [r, pivots] = rref (r, tolerance)
  if (nargin < 1)
    print_usage ();
  elseif (~ismatrix (r))
    error ("rref: A must be a 2-D matrix");
  elseif (~isfloat (r))
    r = double (r);
  end
  if (nargin < 2)
    tolerance = eps (class (r)) * max (size (r)) * norm (r, Inf);
  end
  pivots = zeros (1, 0);
  for j = 1:columns (r)
    i = numel (pivots) + 1;
    if (i > rows (r))
      break;
    end
    [largest, offset] = max (abs (r(i:end, j)));
    if (largest <= tolerance)
      r(i:end, j) = 0;
      continue;
    end
    leading = r(i + offset - 1, j:end) / r(i + offset - 1, j);
    r(i + offset - 1, j:end) = r(i, j:end);
    r(:, j:end) = r(:, j:end) - r(:, j) * leading;
    r(i, j:end) = leading;
    pivots(i) = j;
  end
end
