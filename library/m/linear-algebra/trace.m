% t = trace (a)
%
% The sum of the diagonal of a matrix.
function t = trace (a)
  if (nargin ~= 1)
    print_usage ();
  elseif (isempty (a))
    t = 0;
  elseif (isvector (a))
    t = a(1);
  elseif (ismatrix (a))
    t = sum (diag (a));
  else
    error ("trace: A must be a 2-D matrix");
  end
end
