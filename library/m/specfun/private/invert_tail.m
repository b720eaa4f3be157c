function x = invert_tail (tails, target, upper, x, high)
  % x = invert_tail (tails, target, upper, x, high)
  %
  % Find between 0 and high where the lower or upper tail of a distribution equals
  % target, from the guess x. [p, q, density] = tails (x) gives the tails and the
  % derivative of p by log (x). This is Newton's method on logarithms, kept within
  % a bracket.

  if (target > 0.5)
    target = 1 - target;
    upper = ! upper;
  end
  low = 0;
  for iteration = 1:200
    [p, q, density] = tails (x);
    value = merge (upper, q, p);
    if ((value > target) == upper)
      low = x;
    else
      high = x;
    end
    step = merge (upper, 1, -1) * log1p ((value - target) / target) * value / density;
    next = x + x * expm1 (step);
    if (abs (step) < 1e-13)
      x = next;
      return;
    elseif (! (next > low && next < high))
      next = merge (low > 0, sqrt (low) * sqrt (high), merge (step < -1, x * exp (max (step, -50)), x / 16));
      next = min (next, 16 * x);
    end
    if (next == 0 || high - low <= eps (low))
      x = next;
      return;
    end
    x = next;
  end
end
