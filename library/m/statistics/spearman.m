function rho = spearman (x, y)
  % rho = spearman (x)
  % rho = spearman (x, y)
  %
  % The correlation between the ranks of the columns of x and those of y.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    y = x;
  end
  [x, y] = paired_samples ("spearman", x, y);
  rho = corr (ranks (x, 1), ranks (y, 1));
  if (isa (x, "single") || isa (y, "single"))
    rho = single (rho);
  end
end
