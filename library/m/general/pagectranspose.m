% b = pagectranspose (a)
%
% The conjugate transpose of each page of an N-dimensional array.
function b = pagectranspose (a)
  if (nargin < 1)
    print_usage ();
  end
  b = pagetranspose (a);
  if (iscomplex (b))
    b = conj (b);
  end
end
