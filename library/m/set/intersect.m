% c = intersect (a, b)
% [c, ia, ib] = intersect (a, b, option, ...)
%
% The distinct elements that are in both sets, with c = a(ia) = b(ib).  The options
% are "rows", and one of "sorted", "stable" and "legacy".
function [c, ia, ib] = intersect (a, b, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  [a, b, how] = set_operands ("intersect", a, b, varargin);
  if (isempty (a) || isempty (b))
    c = ia = ib = [];
    if (iscell (a))
      c = {};
    elseif (ischar (a) || ischar (b))
      c = "";
    end
    return;
  end

  [a, ia] = members (a, how);
  [b, ib] = members (b, how);
  place = locate_rows (a, b);
  shared = place > 0;
  c = [a(shared, :); b([], :)];
  if (isscalar (a) && isscalar (b) && ~shared)
    c = reshape (c, 0, 0);
    ia = ib = [];
  else
    [c, ia, ib] = orient_result (how, c, ia(shared, :), ib(place(shared, :), :));
  end
end
