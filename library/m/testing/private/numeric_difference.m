% problem = numeric_difference (observed, expected, tolerance)
%
% List the first elements of two arrays of one size that are out of tolerance,
% or return "" if there are none.  NaN, NA and each infinity match only themselves.
function problem = numeric_difference (observed, expected, tolerance)
  places = find (observed ~= expected)(:);
  if (~isscalar (tolerance))
    if (numel (tolerance) ~= numel (expected))
      tolerance = tolerance + zeros (size (expected));
    end
    tolerance = full (tolerance(places)(:));
  end
  a = full (observed(places)(:));
  b = full (expected(places)(:));

  [finite_a, kind_a] = split_non_finite (a);
  [finite_b, kind_b] = split_non_finite (b);
  gap = abs (finite_a - finite_b);
  relative = tolerance < 0 & finite_b ~= 0;
  if (any (relative))
    gap(relative) = gap(relative) ./ abs (finite_b(relative));
  end
  % With no tolerance any difference counts, even one that an unsigned class cannot hold.
  wrong = find (kind_a ~= kind_b | gap > abs (tolerance) | (tolerance == 0 & finite_a ~= finite_b));

  problem = "";
  if (isempty (wrong))
    return;
  end
  problem = sprintf (" differs in %d of %d elements:", numel (wrong), numel (expected));
  for k = wrong(1:min (end, 20)).'
    problem = sprintf ("%s\n    (%s) is %s, expected %s", problem, subscripts (expected, places(k)),
                       num2str (a(k), 17), num2str (b(k), 17));
    if (kind_a(k) == kind_b(k))
      problem = sprintf ("%s: %s err %g exceeds tol %g", problem, merge (relative(k), "Rel", "Abs"),
                         gap(k), abs (tolerance(min (k, end))));
    end
  end
end

function text = subscripts (x, index)
  place = {index};
  if (~isvector (x))
    [place{1:ndims(x)}] = ind2sub (size (x), index);
  end
  text = sprintf ("%d,", place{:})(1:end-1);
end

% Replace each part that is not finite by zero, and give a code for what it was.
function [x, kind] = split_non_finite (x)
  kind = zeros (size (x));
  if (all (isfinite (x)))
    return;
  elseif (iscomplex (x))
    [real_part, real_kind] = split_non_finite (real (x));
    [imaginary_part, imaginary_kind] = split_non_finite (imag (x));
    x = complex (real_part, imaginary_part);
    kind = complex (real_kind, imaginary_kind);
  else
    kind = (x == Inf) + 2 * (x == -Inf) + 3 * isnan (x) + isna (x);
    x(kind > 0) = 0;
  end
end
