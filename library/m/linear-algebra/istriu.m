% yes = istriu (a)
%
% Whether A is a matrix with no nonzero entry below its main diagonal.
function yes = istriu (a)
  if (nargin ~= 1)
    print_usage ();
  end
  yes = fits_band (a, 0, Inf);
end
