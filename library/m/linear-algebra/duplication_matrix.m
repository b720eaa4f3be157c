% d = duplication_matrix (n)
%
% The matrix for which d * vech (a) is vec (a) for every symmetric matrix of order N.
function d = duplication_matrix (n)
  if (nargin ~= 1)
    print_usage ();
  elseif (~isscalar (n) || ~isindex (n))
    error ("duplication_matrix: N must be a positive integer");
  end
  count = n * (n + 1) / 2;
  sources = zeros (n);
  sources(tril (true (n))) = 1:count;
  sources = max (sources, sources.');
  d = double (sources(:) == 1:count);
end
