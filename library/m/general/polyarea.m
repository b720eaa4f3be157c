% a = polyarea (x, y)
% a = polyarea (x, y, dim)
%
% The area of each polygon whose vertices run along dim of x and y.
function a = polyarea (x, y, dim)
  if (nargin < 2)
    print_usage ();
  elseif (~size_equal (x, y))
    error ("polyarea: X and Y must have the same shape");
  elseif (nargin < 3)
    dim = first_dimension (x);
  end
  a = abs (sum (x .* (circshift (y, -1, dim) - circshift (y, 1, dim)), dim)) / 2;
end
