function jacobian = state_jacobian (f, y, least, pattern)
  % jacobian = state_jacobian (f, y, least, pattern)
  %
  % Estimate the derivatives of f (y) by forward differences, with steps for
  % magnitudes of at least least. Given a pattern from grouped_pattern, the result
  % is sparse, and takes one value of f for each group.

  value = f (y)(:);
  steps = (y + sqrt (eps) * max (abs (y), least)) - y;
  n = numel (y);
  if (isempty (pattern))
    jacobian = zeros (numel (value), n);
    for j = 1:n
      moved = y;
      moved(j) += steps(j);
      jacobian(:,j) = (f (moved)(:) - value) / steps(j);
    end
    return;
  end

  [i, j, groups] = deal (pattern.i, pattern.j, pattern.groups);
  changes = zeros (numel (value), max (groups));
  for group = 1:columns (changes)
    changes(:,group) = f (y + steps .* (groups == group))(:) - value;
  end
  jacobian = sparse (i, j, changes(i + rows (changes) * (groups(j) - 1)) ./ steps(j), numel (value), n);
end
