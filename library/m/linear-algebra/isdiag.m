% yes = isdiag (a)
%
% Whether A is a matrix with no nonzero entry off its main diagonal.
function yes = isdiag (a)
  if (nargin ~= 1)
    print_usage ();
  end
  yes = ~isempty (strfind (typeinfo (a), "diagonal matrix")) || fits_band (a, 0, 0);
end
