function overlap = rectint (a, b)
  % overlap = rectint (a, b)
  %
  % The area or volume that each box in a shares with each in b. A box is a row: its
  % lowest corner, then its widths.

  if (nargin != 2)
    print_usage ();
  elseif (! (ismatrix (a) && ismatrix (b) && columns (a) == columns (b) && mod (columns (a), 2) == 0))
    error ("rectint: A and B must be matrices with the same, even, number of columns");
  end
  n = columns (a) / 2;
  overlap = 1;
  for k = 1:n
    shared = min (a(:,k) + a(:,k+n), (b(:,k) + b(:,k+n))') - max (a(:,k), b(:,k)');
    overlap = overlap .* max (shared, 0);
  end
end
