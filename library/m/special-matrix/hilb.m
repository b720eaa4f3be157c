% h = hilb (n)
%
% The n-by-n Hilbert matrix, whose element (i, j) is 1 / (i + j - 1).
function h = hilb (n)
  if (nargin < 1)
    print_usage ();
  elseif (~isscalar (n))
    error ("hilb: N must be a scalar integer");
  end
  h = 1 ./ ((1:n).' + (0:n - 1));
end
