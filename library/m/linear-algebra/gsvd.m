% s = gsvd (a, b)
% [u, v, x, c, s] = gsvd (a, b)
%
% The generalised singular values of two matrices with equally many columns, in ascending order;
% or the decomposition a = u * c * x', b = v * s * x', where U and V are unitary and
% c' * c + s' * s is the identity.
function [u, v, x, c, s] = gsvd (a, b, ~)
  if (nargin < 2)
    print_usage ();
  elseif (~(isnumeric (a) && ismatrix (a) && isnumeric (b) && ismatrix (b)))
    error ("gsvd: A and B must be numeric 2-D matrices");
  elseif (isempty (a) || isempty (b) || columns (a) ~= columns (b))
    error ("gsvd: A and B must have equally many columns, and not be empty");
  elseif (~all (isfinite ([a(:); b(:)])))
    error ("gsvd: A and B must not contain Inf or NaN values");
  end
  if (nargin > 2)
    warning ("gsvd: there is no economy form; returning the full one");
  end
  stacked = full ([a; b]);
  [basis, ~, ~] = qr (stacked, 0);
  basis = basis(:, 1:rank (stacked));
  [u, v, c, s] = cosine_sine (basis(1:rows (a), :), basis(rows (a) + 1:end, :));
  lengths = norm ([c; s], "columns");
  c = c ./ lengths;
  s = s ./ lengths;
  % One step of refinement makes up for the rounding in the two bases.
  span = [u * c; v * s];
  x = stacked' * span;
  x = x + (stacked - span * x')' * span;
  if (nargout < 2)
    u = sort (norm (c, "columns") ./ norm (s, "columns"))';
  end
end

% For [top; bottom] with orthonormal columns: top = u * c * z' and bottom = v * s * z'. The cosines
% descend along the diagonal of C, and the sines that are not zero ascend along a diagonal of S.
function [u, v, c, s] = cosine_sine (top, bottom)
  count = columns (top);
  [u, c, z] = svd (top);
  c = full (c);
  % A QR factorisation finds the large sines accurately. The small ones need another SVD.
  small = 1:nnz (c > sqrt (0.5));
  large = count:-1:numel (small) + 1;
  [v, r] = qr (bottom * z(:, large));
  rest = numel (large) + 1:rows (bottom);
  [turn, sines, mix] = svd (v(:, rest)' * bottom * z(:, small));
  v(:, rest) = v(:, rest) * turn;
  z(:, small) = z(:, small) * mix(:, end:-1:1);
  [turn, ~] = qr (c(small, small) * mix(:, end:-1:1));
  u(:, small) = u(:, small) * turn;

  nonzero = numel (large) + nnz (sines > max (size (bottom)) * eps (class (r)));
  v(:, 1:nonzero) = v(:, nonzero:-1:1);
  [u, c] = align (u, top * z, min (rows (top), count), 0);
  [v, s] = align (v, bottom * z, nonzero, count - nonzero);
end

% Turn the first COUNT columns of BASIS so that basis' * x is real and positive on one diagonal.
function [basis, d] = align (basis, x, count, offset)
  d = zeros (size (x), class (x));
  for k = 1:count
    entry = basis(:, k)' * x(:, k + offset);
    basis(:, k) = basis(:, k) * (sign (entry) + (entry == 0));
    d(k, k + offset) = abs (entry);
  end
end
