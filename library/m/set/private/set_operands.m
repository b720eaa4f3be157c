% [a, b, how] = set_operands (caller, a, b, options)
%
% Check the arguments of union, intersect, setdiff or setxor.  The struct how has
% the flags rows, stable and legacy, and as_row for the direction of the result.
function [a, b, how] = set_operands (caller, a, b, options)
  how = struct ("rows", false, "stable", false, "legacy", false, "as_row", false);
  orders = 0;
  for k = 1:numel (options)
    option = options{k};
    if (~ischar (option))
      error ("%s: options must be strings", caller);
    end
    switch (option)
      case "rows"
        how.rows = true;
      case {"stable", "legacy"}
        how.(option) = true;
        orders += 1;
      case "sorted"
        orders += 1;
      otherwise
        error ("%s: invalid option: %s", caller, option);
    end
  end
  if (orders > 1)
    error ('%s: only one of "sorted", "stable", or "legacy" may be specified', caller);
  end
  [a, b] = comparable_sets (caller, a, b, how.rows);
  if (how.legacy)
    how.as_row = ~how.rows && ~(iscolumn (a) && iscolumn (b));
  else
    how.as_row = ~how.rows && isrow (a) && isrow (b);
  end
end
