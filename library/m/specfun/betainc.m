function y = betainc (x, a, b, tail)
  % y = betainc (x, a, b)
  % y = betainc (x, a, b, tail)
  %
  % The regularised incomplete beta function: the integral from 0 to x, or from x
  % to 1 if tail is "upper".

  if (nargin < 3)
    print_usage ();
  end
  upper = nargin > 3 && is_upper_tail ("betainc", tail);
  [result_class, x, a, b] = beta_arguments ("betainc", x, a, b);
  y = NaN (size (x));
  scale = scaled_a = scaled_b = NaN;
  for k = 1:numel (x)
    if (x(k) == 0 || x(k) == 1)
      y(k) = x(k) != upper;
    elseif (isinf (a(k)) != isinf (b(k)) && ! isnan (x(k)))
      y(k) = isinf (b(k)) != upper;
    elseif (! isnan (x(k) + a(k) + b(k)))
      if (a(k) != scaled_a || b(k) != scaled_b)
        scaled_a = a(k);
        scaled_b = b(k);
        scale = beta_scale (scaled_a, scaled_b);
      end
      [p, q] = beta_tails (x(k), a(k), b(k), scale);
      y(k) = merge (upper, q, p);
    end
  end
  y = cast (y, result_class);
end
