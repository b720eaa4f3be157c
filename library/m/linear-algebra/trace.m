% t = trace (a)
%
% The sum of the diagonal of a square matrix.
function t = trace (a)
  if (nargin ~= 1)
    print_usage ();
  elseif (isempty (a))
    t = 0;
  elseif (isvector (a))
    t = a(1);
  elseif (issquare (a))
    t = sum (diag (a));
  else
    error ("trace: only valid on a square matrix");
  end
end
