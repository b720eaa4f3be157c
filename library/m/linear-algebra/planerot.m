% [g, y] = planerot (x)
%
% The rotation that zeroes the second element of a two-element column, and y = g * x.
function [g, y] = planerot (x)
  if (nargin ~= 1)
    print_usage ();
  elseif (~isvector (x) || numel (x) ~= 2)
    error ("planerot: X must be a vector of two elements");
  end
  g = givens (x(1), x(2));
  y = g * x(:);
end
