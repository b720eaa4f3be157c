% c = uniquetol (a)
% c = uniquetol (a, tol)
% [c, ia, ic] = uniquetol (..., name, value)
%
% The elements of a that differ by more than tol times its largest magnitude, with
% c = a(ia) and a close to c(ic).  The options are "ByRows", "DataScale" and
% "OutputAllIndices".
function [c, ia, ic] = uniquetol (a, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (~(isfloat (a) && isreal (a)))
    error ("uniquetol: A must be a real floating point array");
  end
  options = tolerance_options ("uniquetol", a, varargin);
  as_row = (isrow (a) || (isempty (a) && rows (a) == 1)) && ~options.by_rows;
  if (~options.by_rows)
    a = a(:);
  end
  if (isempty (a))
    c = a(1:min (1, end), :);
    ia = ones (rows (c), 1);
    ic = ones (rows (a), 1);
    if (as_row)
      c = c.';
    end
    return;
  end

  [sorted, order] = sortrows (a);
  if (iscolumn (a))
    [group, leaders] = group_values (sorted, options.reach);
  else
    [group, leaders] = group_rows (sorted, options.reach);
  end

  ia = order(leaders);
  c = a(ia, :);
  if (as_row)
    c = c.';
  end
  ic = zeros (rows (a), 1);
  ic(order) = group;
  if (options.all_indices)
    [~, grouped] = sort (group);
    ia = mat2cell (order(grouped), accumarray (group, 1));
  end
end

% In one column a group is a run, so each value is compared with just the latest leader.
function [group, leaders] = group_values (sorted, reach)
  leads = false (size (sorted));
  leader = NaN (class (sorted));
  for k = 1:numel (sorted)
    if (~(sorted(k) - leader <= reach || sorted(k) == leader))
      leads(k) = true;
      leader = sorted(k);
    end
  end
  group = cumsum (leads);
  leaders = find (leads);
end

function [group, leaders] = group_rows (sorted, reach)
  group = leaders = zeros (rows (sorted), 1);
  count = 0;
  for k = 1:rows (sorted)
    if (group(k) == 0)
      count += 1;
      leaders(count) = k;
      near = rows_near (sorted, sorted(k, :), reach);
      group([k; near(group(near) == 0)]) = count;
    end
  end
  leaders = leaders(1:count);
end
