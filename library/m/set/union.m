% c = union (a, b)
% [c, ia, ib] = union (a, b, option, ...)
%
% The distinct elements that are in either set; a(ia) and b(ib) make up c.  The
% options are "rows", and one of "sorted", "stable" and "legacy".
function [c, ia, ib] = union (a, b, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  [a, b, how] = set_operands ("union", a, b, varargin);
  if (~how.rows)
    a = a(:);
    b = b(:);
  end
  c = [a; b];
  if (nargout < 2 && nargin == 2 && isnumeric (c) && ~issparse (c) && ~isempty (c))
    % Sorting is several times as fast when it need not keep track of places.
    c = orient_result (how, unique (c)(:), [], []);
  else
    [c, origin] = members (c, how);
    from_a = origin <= rows (a);
    [c, ia, ib] = orient_result (how, c, origin(from_a), origin(~from_a) - rows (a));
  end
  if (isempty (c) && ~how.rows)
    c = c(:);
  end
end
