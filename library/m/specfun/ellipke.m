function [k, e] = ellipke (m, tolerance)
  % k = ellipke (m)
  % [k, e] = ellipke (m, tolerance)
  %
  % The complete elliptic integrals of the first and second kinds for m <= 1, by
  % the arithmetic-geometric mean.

  if (nargin < 1)
    print_usage ();
  elseif (! (isreal (m) && ! any (m(:) > 1)))
    error ("ellipke: M must be real and at most 1");
  elseif (nargin < 2 || isempty (tolerance))
    tolerance = eps (class (m));
  elseif (! (isreal (tolerance) && isscalar (tolerance) && tolerance > 0))
    error ("ellipke: the tolerance must be a positive number");
  end

  arithmetic = ones (size (m), class (m));
  geometric = sqrt (1 - m);
  deficit = m / 2;
  regular = m < 1 & m > -Inf;
  for power = 2 .^ (0:30)
    gap = (arithmetic - geometric) / 2;
    deficit += power * gap .^ 2;
    geometric = sqrt (arithmetic .* geometric);
    arithmetic -= gap;
    if (all (abs (gap(regular)) <= tolerance * arithmetic(regular)))
      break;
    end
  end
  k = pi ./ (2 * arithmetic);
  e = k .* (1 - deficit);
  k(m == 1) = Inf;
  e(m == 1) = 1;
  k(m == -Inf) = 0;
  e(m == -Inf) = Inf;
end
