% s = rat (x, tol)
% [n, d] = rat (x, tol)
%
% Approximate each element by a continued fraction, given as text or as numerator
% and denominator.  The tolerance defaults to 1e-6 times the sum of the magnitudes.
function [n, d] = rat (x, tol)
  if (nargin < 1)
    print_usage ();
  elseif (~isfloat (x))
    error ("rat: X must be a single or double array");
  elseif (nargin < 2)
    tol = 1e-6 * sum (abs (x(isfinite (x))));
  elseif (~(isscalar (tol) && isnumeric (tol) && isreal (tol) && tol >= 0))
    error ("rat: TOL must be a non-negative scalar");
  end

  if (iscomplex (x) && nargout == 2)
    [real_n, real_d] = part_fraction (real (x), tol);
    [imaginary_n, imaginary_d] = part_fraction (imag (x), tol);
    d = lcm (real_d, imaginary_d);
    n = complex (real_n .* (d ./ real_d), imaginary_n .* (d ./ imaginary_d));
  elseif (iscomplex (x))
    column = @(text) repmat (text, numel (x), 1);
    n = [column("complex ("), rat(real (x), tol), column(", "), rat(imag (x), tol), column(")")];
  elseif (nargout == 2)
    n = zeros (size (x), class (x));
    d = zeros (size (x));
    for k = 1:numel (x)
      [n(k), d(k)] = expand (x(k), tol);
    end
  elseif (isempty (x))
    n = "";
  else
    n = char (arrayfun (@(value) expansion_text (value, tol), x(:), "UniformOutput", false));
  end
end

% The parts of a complex number share a denominator, so an infinite one cannot use zero.
function [n, d] = part_fraction (x, tol)
  [n, d] = rat (x, tol);
  n(d == 0) = x(d == 0);
  d(d == 0) = 1;
end

function [n, d, terms] = expand (x, tol)
  n = terms = round (x);
  d = 1;
  if (isinf (x))
    n = sign (x);
    d = 0;
    return;
  end
  previous_n = 1;
  previous_d = 0;
  rest = x - n;
  while (rest ~= 0 && abs (x - n / d) >= tol && x ~= n / d && isfinite (1 / rest))
    term = round (1 / rest);
    rest = 1 / rest - term;
    terms(end+1) = term;
    [n, previous_n] = deal (term * n + previous_n, n);
    [d, previous_d] = deal (double (term) * d + previous_d, d);
  end
  n *= sign (d);
  d = abs (d);
end

function text = expansion_text (x, tol)
  [~, ~, terms] = expand (x, tol);
  if (isscalar (terms))
    text = sprintf (merge (isinf (x) || x == 0, "%d", "%d "), terms);
    return;
  end
  text = sprintf (merge (terms(end) < 0, "(%d)", "%d"), terms(end));
  for term = terms(end-1:-1:2)
    text = sprintf ("(%d + 1/%s)", term, text);
  end
  text = sprintf ("%d + 1/%s", terms(1), text);
end
