% y = fliplr (x)
%
% Reverse the order of the columns.
function y = fliplr (x)
  if (nargin < 1)
    print_usage ();
  elseif (ndims (x) == 2)
    y = x(:, columns (x):-1:1);
  else
    y = flip (x, 2);
  end
end
