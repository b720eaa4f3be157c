function P = perms (v, option)
  % P = perms (v)
  % P = perms (v, "unique")
  %
  % A row for each ordering of the elements of v, in reverse lexicographic order
  % of their positions. With "unique", equal rows appear once.

  if (nargin < 1)
    print_usage ();
  elseif (nargin > 1 && ! strcmp (option, "unique"))
    error ('perms: the only option is "unique"');
  elseif (! (isnumeric (v) || islogical (v) || ischar (v) || iscell (v) || isstruct (v)))
    error ("perms: V must be a matrix, cell array or structure array");
  end
  labels = 1:numel (v);
  if (nargin == 1)
    P = every_ordering (v(:).');
    return;
  end
  for k = 2:numel (v)
    labels(k) = find ([arrayfun(@(j) isequal (v(j), v(k)), 1:k-1), true], 1);
  end
  order = distinct_orderings (labels);
  P = reshape (v(order), size (order));
end

function P = every_ordering (v)
  n = numel (v);
  if (n <= 1)
    P = v;
    return;
  end
  rest = every_ordering (1:n-1);
  block = rows (rest);
  P = resize (v, n * block, n);
  for first = n:-1:1
    place = (n - first) * block;
    P(place+1:place+block,1) = v(first);
    P(place+1:place+block,2:n) = v([1:first-1, first+1:n])(rest);
  end
end

function order = distinct_orderings (labels)
  n = numel (labels);
  count = 1;
  for k = 1:n
    count = count * k / nnz (labels(1:k) == labels(k));
  end

  order = zeros (count, n);
  current = sort (labels, "descend");
  order(1,:) = current;
  for row = 2:count
    % Lower the last element that can be lowered, and put the rest in falling order.
    i = n - 1;
    while (current(i) <= current(i+1))
      i -= 1;
    end
    j = n;
    while (current(j) >= current(i))
      j -= 1;
    end
    order(row,1:i-1) = current(1:i-1);
    order(row,i) = current(j);
    current(j) = current(i);
    for k = i + 1:n
      order(row,k) = current(n+i+1-k);
    end
    current = order(row,:);
  end
end
