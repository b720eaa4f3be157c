% c = setdiff (a, b)
% [c, ia] = setdiff (a, b, option, ...)
%
% The distinct elements of a that are not in b, with c = a(ia).  The options are
% "rows", and one of "sorted", "stable" and "legacy".
function [c, ia] = setdiff (a, b, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  [a, b, how] = set_operands ("setdiff", a, b, varargin);
  if (isempty (a) && ~how.rows)
    c = unique (a);
    ia = [];
    return;
  end
  how.as_row = how.as_row || (~how.rows && isrow (a));
  if (nargout < 2 && ~how.rows && ~how.stable && isnumeric (a))
    c = unique (a(:));
    ia = zeros (rows (c), 0);
  else
    [c, ia] = members (a, how);
  end
  if (~isempty (b))
    if (~how.rows)
      b = b(:);
    end
    kept = locate_rows (c, b) == 0;
    c = c(kept, :);
    ia = ia(kept, :);
  end
  [c, ia] = orient_result (how, c, ia, []);
end
