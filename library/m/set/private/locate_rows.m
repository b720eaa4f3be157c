% place = locate_rows (a, s)
%
% For each row of a, the index of the last equal row of s, or zero.
function place = locate_rows (a, s)
  count = rows (a);
  if (count == 0 || rows (s) == 0)
    place = zeros (count, 1);
  elseif (iscell (a))
    place = __locate_strings__ (a, s);
  elseif (iscolumn (a) && ~iscomplex (a) && ~iscomplex (s))
    place = search_sorted (a, s);
  else
    [~, representatives, group] = distinct_rows ([a; s], false, true);
    place = max (representatives(group(1:count)) - count, 0);
  end
end

function place = search_sorted (a, s)
  a = searchable (a);
  [table, order] = sort (searchable (s));
  if (isfloat (table) && isnan (table(end)))
    table = table(~isnan (table));
  end
  order = [0; order];
  place = order(lookup (table, a, "m") + 1);
end

function x = searchable (x)
  if (~isnumeric (x))
    x = double (x);
  end
  x = full (x);
end
