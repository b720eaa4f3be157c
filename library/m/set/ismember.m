% tf = ismember (a, s)
% [tf, index] = ismember (a, s, "rows")
%
% Whether each element (or row) of a occurs in s, and the index of its last
% occurrence there.  Either argument may be a cell array of strings.
function [tf, index] = ismember (a, s, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end

  % One number or one string is the usual question, and needs no sorting.
  if (nargin == 2 && ((isscalar (a) && isnumeric (a) && isnumeric (s))
                      || (ischar (a) && isrow (a) && iscellstr (s))))
    if (ischar (a))
      matches = strcmp (a, s(:));
    else
      matches = full (s(:) == a);
    end
    tf = any (matches);
    if (nargout > 1)
      index = max ([0; find(matches)]);
    end
    return;
  elseif (nargin == 2 && iscellstr (a) && iscellstr (s))
    index = __locate_strings__ (a, s);
    tf = index > 0;
    return;
  end

  if (any (strcmp (varargin, "stable") | strcmp (varargin, "sorted")))
    error ('ismember: "stable" and "sorted" are not valid options');
  end
  [a, s, how] = set_operands ("ismember", a, s, varargin);
  if (~how.rows)
    index = reshape (locate_rows (a(:), s(:)), size (a));
  elseif (columns (a) ~= columns (s))
    index = zeros (rows (a), 1);
  else
    index = locate_rows (a, s);
  end
  tf = index > 0;
end
