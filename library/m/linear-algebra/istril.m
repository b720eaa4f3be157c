% yes = istril (a)
%
% Whether A is a matrix with no nonzero entry above its main diagonal.
function yes = istril (a)
  if (nargin ~= 1)
    print_usage ();
  end
  yes = fits_band (a, Inf, 0);
end
