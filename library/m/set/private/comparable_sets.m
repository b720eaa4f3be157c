% [a, b] = comparable_sets (caller, a, b, by_rows)
%
% Check two operands of a set function.  If one is a cell array of strings, make
% the other one too.
function [a, b] = comparable_sets (caller, a, b, by_rows)
  if (~is_set (a) || ~is_set (b))
    error ("%s: A and B must be arrays or cell arrays of strings", caller);
  elseif (iscell (a) || iscell (b))
    if (by_rows)
      error ('%s: cells not supported with "rows" flag', caller);
    end
    a = as_strings (caller, a);
    b = as_strings (caller, b);
  elseif (by_rows)
    if (ndims (a) > 2 || ndims (b) > 2)
      error ('%s: A and B must be 2-D with the "rows" flag', caller);
    elseif (columns (a) ~= columns (b) && ~isempty (a) && ~isempty (b))
      error ("%s: number of columns in A and B must match", caller);
    end
  end
end

function x = as_strings (caller, x)
  if (ischar (x))
    x = cellstr (x);
  elseif (iscell (x))
    return;
  elseif (isempty (x))
    x = {};
  else
    error ("%s: cell array of strings cannot be combined with a nonstring value", caller);
  end
end
