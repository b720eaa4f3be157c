% y = flipud (x)
%
% Reverse the order of the rows.
function y = flipud (x)
  if (nargin < 1)
    print_usage ();
  elseif (ndims (x) == 2)
    y = x(rows (x):-1:1, :);
  else
    y = flip (x, 1);
  end
end
