% c = setxor (a, b)
% [c, ia, ib] = setxor (a, b, option, ...)
%
% The distinct elements that are in just one of two sets; a(ia) and b(ib) make up c.
% The options are "rows", and one of "sorted", "stable" and "legacy".
function [c, ia, ib] = setxor (a, b, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  [a, b, how] = set_operands ("setxor", a, b, varargin);
  ia = ib = [];
  if (isempty (a))
    [c, ib] = unique (b, varargin{:});
  elseif (isempty (b))
    [c, ia] = unique (a, varargin{:});
  else
    [a, ia] = members (a, how);
    [b, ib] = members (b, how);
    only_a = locate_rows (a, b) == 0;
    only_b = locate_rows (b, a) == 0;
    c = [a(only_a, :); b(only_b, :)];
    if (~how.stable)
      c = sortrows (c);
    end
    [c, ia, ib] = orient_result (how, c, ia(only_a, :), ib(only_b, :));
  end
end
