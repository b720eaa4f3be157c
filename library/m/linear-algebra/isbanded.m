% yes = isbanded (a, below, above)
%
% Whether every nonzero entry lies within so many diagonals below and above the main one.
function yes = isbanded (a, below, above)
  if (nargin ~= 3)
    print_usage ();
  end
  is_width = @(x) isreal (x) && ~ischar (x) && isscalar (x) && x >= 0;
  if (~is_width (below) || ~is_width (above))
    error ("isbanded: LOWER and UPPER must be integers that are not negative");
  end
  yes = fits_band (a, below, above);
end
