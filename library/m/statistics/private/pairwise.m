function [c, counts] = pairwise (measure, x)
  % [c, counts] = pairwise (measure, x)
  %
  % Apply measure, which gives a 2 by 2 matrix, to each pair of columns of x over
  % the rows where neither is NaN. counts holds the numbers of such rows.

  present = ! isnan (x);
  counts = double (present') * double (present);
  c = zeros (columns (x), class (x));
  for j = 1:columns (x)
    for i = 1:j
      result = measure (x(present(:,i) & present(:,j), [i, j]));
      c(i,j) = result(1,2);
      c(j,i) = result(2,1);
    end
  end
end
