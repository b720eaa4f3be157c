% p = powerset (a)
% p = powerset (a, "rows")
%
% A cell array of every subset of the elements (or rows) of a.
function p = powerset (a, option)
  if (nargin < 1)
    print_usage ();
  end
  by_rows = nargin == 2;
  if (by_rows && ~strcmpi (option, "rows"))
    error ('powerset: the only option is "rows"');
  elseif (~is_set (a) || (by_rows && iscell (a)))
    error ('powerset: A must be an array or, without "rows", a cell array of strings');
  elseif (isempty (a))
    p = {};
    return;
  end
  as_row = ~by_rows && isrow (a);
  if (~by_rows)
    a = a(:);
  end
  a = distinct_rows (a, false, false);
  if (rows (a) > 32)
    error ("powerset: A may have at most 32 distinct elements");
  end

  % Column k says which members subset k has, by the bits of k - 1.
  chosen = false (0, 1);
  for k = 1:rows (a)
    chosen = [chosen, chosen; false(1, columns (chosen)), true(1, columns (chosen))];
  end
  [member, ~] = find (chosen);
  if (as_row)
    p = mat2cell (a(member, :).', 1, sum (chosen, 1));
  else
    p = mat2cell (a(member, :), sum (chosen, 1));
  end
end
