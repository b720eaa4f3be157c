% c = condeig (a)
% [v, lambda, c] = condeig (a)
%
% The condition number of each eigenvalue: the secant of the angle between its left and right
% eigenvectors. V and LAMBDA are as from eig.
function [v, lambda, c] = condeig (a)
  if (nargin ~= 1)
    print_usage ();
  elseif (~isnumeric (a) || ~issquare (a))
    error ("condeig: A must be a square numeric matrix");
  end
  [v, lambda] = eig (a);
  [left, ~] = inv (v);
  c = [];
  if (~isempty (a))
    c = norm (left, "rows");
  end
  if (nargout < 2)
    v = c;
  end
end
