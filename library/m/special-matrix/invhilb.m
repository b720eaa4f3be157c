% h = invhilb (n)
%
% The inverse of the n-by-n Hilbert matrix, from its closed form.
function h = invhilb (n)
  if (nargin < 1)
    print_usage ();
  elseif (~isscalar (n))
    error ("invhilb: N must be a scalar integer");
  end
  k = 1:n;
  factors = (-1) .^ k .* k .* bincoeff (n + k - 1, k - 1) .* bincoeff (n, k);
  h = factors.' .* factors ./ (k.' + k - 1);
end
