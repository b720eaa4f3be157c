% s = logm (a)
% [s, roots_taken] = logm (a, most_roots)
%
% The principal logarithm of a square matrix. Square roots, at most 100 by default, bring the
% matrix near the identity, where a Pade approximant holds.
function [s, roots_taken] = logm (a, most_roots)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (a) || ~issquare (a))
    error ("logm: A must be a square matrix");
  elseif (nargin < 2)
    most_roots = 100;
  end
  roots_taken = 0;
  if (isdiag (a))
    s = diag (log (full (diag (a))));
    return;
  end
  [u, t] = schur (a, "complex");
  values = diag (t);
  has_negative = any (real (values) < 0 & abs (imag (values)) <= rows (a) * eps (abs (values)));
  if (has_negative)
    warning ("Octave:logm:non-principal", ...
             "logm: a matrix with negative eigenvalues has no principal logarithm");
  end
  if (norm (triu (t, 1), 1) <= rows (a) * eps (class (t)) * norm (values, Inf))
    s = diag (log (values));
  else
    identity = eye (rows (t));
    while (norm (t - identity, 1) > 0.25 && roots_taken < most_roots)
      t = sqrtm (t);
      roots_taken = roots_taken + 1;
    end
    if (norm (t - identity, 1) > 0.25)
      warning ("logm: the limit on square roots was reached; the result may be inaccurate");
    end
    s = 2^roots_taken * log_one_plus (t - identity);
    s(1:rows (s) + 1:end) = log (values);
  end
  s = u * s * u';
  if (isreal (a) && ~has_negative)
    s = real (s);
  end
end

% The Gauss-Legendre rule for the integral of x / (1 + t * x) over t from 0 to 1.
function s = log_one_plus (x)
  k = 1:7;
  couplings = k ./ sqrt (4 * k.^2 - 1);
  [vectors, nodes] = eig (diag (couplings, 1) + diag (couplings, -1), "vector");
  s = 0;
  for j = 1:numel (nodes)
    s = s + vectors(1, j)^2 * ((eye (rows (x)) + (nodes(j) + 1) / 2 * x) \ x);
  end
end
