function tau = kendall (x, y)
  % tau = kendall (x)
  % tau = kendall (x, y)
  %
  % Kendall's rank correlation between the columns of x and those of y,
  % corrected for ties.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    y = x;
  end
  [x, y] = paired_samples ("kendall", x, y);
  x_ranks = ranks (x, 1);
  y_ranks = ranks (y, 1);

  % One observation at a time, so that memory stays linear.
  agreement = zeros (columns (x), columns (y));
  x_untied = zeros (1, columns (x));
  y_untied = zeros (1, columns (y));
  for k = 2:rows (x)
    x_signs = sign (x_ranks(1:k-1,:) - x_ranks(k,:));
    y_signs = sign (y_ranks(1:k-1,:) - y_ranks(k,:));
    agreement += x_signs' * y_signs;
    x_untied += sumsq (x_signs, 1);
    y_untied += sumsq (y_signs, 1);
  end
  tau = agreement ./ sqrt (x_untied' * y_untied);
  if (isa (x, "single") || isa (y, "single"))
    tau = single (tau);
  end
end
