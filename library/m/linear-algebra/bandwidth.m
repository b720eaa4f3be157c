% [below, above] = bandwidth (a)
% width = bandwidth (a, side)
%
% How many diagonals below and above the main one it takes to hold every nonzero entry. SIDE,
% "lower" or "upper", asks for one of the two.
function [below, above] = bandwidth (a, side)
  if (nargin < 1 || (nargin == 2 && nargout > 1))
    print_usage ();
  elseif (~is_plain_matrix (a))
    error ("bandwidth: A must be a 2-D numeric or logical matrix");
  elseif (nargin == 2 && ~any (strcmp (side, {"lower", "upper"})))
    error ('bandwidth: TYPE must be "lower" or "upper"');
  end
  [i, j] = find (a);
  below = max ([0; i(:) - j(:)]);
  above = max ([0; j(:) - i(:)]);
  if (nargin == 2 && strcmp (side, "upper"))
    below = above;
  end
end
