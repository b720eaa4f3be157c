function jacobian = state_jacobian (f, y, least, pattern)
  % jacobian = state_jacobian (f, y, least, pattern)
  %
  % Estimate the derivatives of f (y) by forward differences, with steps for
  % magnitudes of at least least. Given a pattern, the result is sparse, and columns
  % that share no row are found together.

  value = f (y)(:);
  steps = (y + sqrt (eps) * max (abs (y), least)) - y;
  n = numel (y);
  groups = 1:n;
  if (! isempty (pattern))
    overlaps = double (pattern != 0)' * double (pattern != 0);
    groups(:) = 0;
    for j = 1:n
      taken = groups(find (overlaps(:,j)));
      groups(j) = find (! any (taken(:) == 1:numel (taken) + 1, 1), 1);
    end
  end

  changes = zeros (numel (value), max (groups));
  for group = 1:max (groups)
    changes(:,group) = f (y + steps .* (groups' == group))(:) - value;
  end
  if (isempty (pattern))
    jacobian = changes ./ steps.';
  else
    [i, j] = find (pattern);
    jacobian = sparse (i, j, changes(i + rows (changes) * (groups(j)(:) - 1)) ./ steps(j), numel (value), n);
  end
end
