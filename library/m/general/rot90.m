% y = rot90 (x)
% y = rot90 (x, k)
%
% Turn each page of x anticlockwise by k quarter turns, by default one.
function y = rot90 (x, k)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    k = 1;
  end
  y = quarter_turns ("rot90", x, k, [1, 2]);
end
