function x = betaincinv (y, a, b, tail)
  % x = betaincinv (y, a, b)
  % x = betaincinv (y, a, b, tail)
  %
  % The x at which betainc (x, a, b, tail) equals y. tail is "lower" or "upper".

  if (nargin < 3)
    print_usage ();
  elseif (! (isfloat (y) && isfloat (a) && isfloat (b)))
    error ("betaincinv: Y, A and B must be floating point");
  end
  upper = nargin > 3 && is_upper_tail ("betaincinv", tail);
  [result_class, y, a, b] = beta_arguments ("betaincinv", y, a, b);
  x = NaN (size (y));
  for k = 1:numel (y)
    if (y(k) == 0 || y(k) == 1)
      x(k) = y(k) != upper;
    elseif (! isnan (y(k) + a(k) + b(k)))
      % Solve for the distance from the nearer end, which has the finer spacing.
      [p, q] = beta_tails (0.5, a(k), b(k), beta_scale (a(k), b(k)));
      if (merge (upper, y(k) >= q, y(k) <= p))
        x(k) = solve (y(k), a(k), b(k), upper);
      else
        x(k) = 1 - solve (y(k), b(k), a(k), ! upper);
      end
    end
  end
  x = cast (x, result_class);
end

function x = solve (y, a, b, upper)
  x = invert_tail (@(x) tails (x, a, b), y, upper, min (a / (a + b), 0.5), 0.75);
end

function [p, q, density] = tails (x, a, b)
  [p, q, weight] = beta_tails (x, a, b, beta_scale (a, b));
  density = weight / (1 - x);
end
