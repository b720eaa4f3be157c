% y = cplxpair (z)
% y = cplxpair (z, tol, dim)
%
% Arrange numbers as conjugate pairs by increasing real part, the negative imaginary
% part first, and then the real ones.  tol is relative, by default 100 eps.
function y = cplxpair (z, tol, dim)
  if (nargin < 1)
    print_usage ();
  elseif (isempty (z))
    y = zeros (size (z));
    return;
  end
  if (nargin < 2 || isempty (tol))
    tol = 100 * eps (merge (isa (z, "single"), "single", "double"));
  elseif (~isscalar (tol) || tol < 0 || tol >= 1)
    error ("cplxpair: TOL must be a scalar in the range [0, 1)");
  end
  if (nargin < 3)
    dim = first_dimension (z);
  elseif (~isscalar (dim) || ~isindex (dim, ndims (z)))
    error ("cplxpair: DIM must be a dimension of Z");
  end
  order = [dim, 1:dim-1, dim+1:ndims(z)];
  y = permute (z, order);
  for k = 1:numel (y) / rows (y)
    y(:, k) = paired (y(:, k), tol);
  end
  y = ipermute (y, order);
end

function y = paired (z, tol)
  [~, order] = sort (real (z));
  z = z(order);
  is_real = abs (imag (z)) <= tol * abs (z);
  lower_half = z(~is_real & imag (z) < 0);
  upper_half = z(~is_real & ~(imag (z) < 0));
  if (numel (lower_half) ~= numel (upper_half))
    error ("cplxpair: could not pair all complex numbers");
  end
  y = zeros (2, numel (lower_half), class (z));
  for k = 1:numel (lower_half)
    [gap, partner] = min (abs (upper_half - conj (lower_half(k))));
    if (~(gap <= tol * abs (lower_half(k))))
      error ("cplxpair: could not pair all complex numbers");
    end
    y(:, k) = [conj(upper_half(partner)); upper_half(partner)];
    upper_half(partner) = [];
  end
  y = [y(:); real(z(is_real))];
end
