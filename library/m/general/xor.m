% z = xor (x, y)
% z = xor (x, y, ...)
%
% True where exactly one of x and y is true.  More operands combine from the left.
function z = xor (x, y, varargin)
  if (nargin < 2)
    print_usage ();
  end
  z = logical (x) ~= logical (y);
  for k = 1:nargin - 2
    z = z ~= logical (varargin{k});
  end
end
