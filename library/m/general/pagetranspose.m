% b = pagetranspose (a)
%
% Transpose each page of an N-dimensional array.
function b = pagetranspose (a)
  if (nargin < 1)
    print_usage ();
  end
  b = permute (a, [2, 1, 3:ndims(a)]);
end
