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

  p = cell (2 ^ rows (a), 1);
  bits = 2 .^ (0:rows (a) - 1);
  for k = 1:numel (p)
    p{k} = a(bitand (k - 1, bits) > 0, :);
  end
  if (as_row)
    p = cellfun (@transpose, p.', "UniformOutput", false);
  end
end
