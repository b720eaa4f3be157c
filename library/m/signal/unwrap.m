function x = unwrap (x, tolerance, dim)
  % y = unwrap (x)
  % y = unwrap (x, tolerance, dim)
  %
  % Add multiples of 2 * pi to phases so as to remove the jumps along dim that are
  % larger than tolerance, pi by default. Inf and NaN are passed over.

  if (nargin < 1)
    print_usage ();
  elseif (! (isnumeric (x) || islogical (x)))
    error ("unwrap: X must be numeric");
  end
  if (nargin < 2 || isempty (tolerance))
    tolerance = pi;
  end
  if (nargin < 3)
    [~, dim] = max (size (x) != 1);
  elseif (! (isnumeric (dim) && isscalar (dim) && dim >= 1 && dim == fix (dim)))
    error ("unwrap: DIM must be an integer and a valid dimension");
  end
  if (islogical (x))
    x = double (x);
  end

  count = size (x, dim);
  stride = prod (size (x)(1:min (dim - 1, end)));
  for block = 0:stride * count:numel (x) - 1
    for start = block + 1:block + stride
      previous = NaN;
      turns = 0;
      for k = start:stride:block + stride * count
        phase = double (x(k));
        if (isfinite (phase))
          if (abs (phase - previous) > abs (tolerance))
            turns -= round ((phase - previous) / (2 * pi));
          end
          previous = phase;
          x(k) += 2 * pi * turns;
        end
      end
    end
  end
end
