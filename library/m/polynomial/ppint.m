function integral = ppint (pp, constant)
  % integral = ppint (pp)
  % integral = ppint (pp, constant)
  %
  % The integral of a piecewise polynomial, equal to constant at the first break.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    constant = 0;
  end
  [breaks, coefs, ~, order, d] = unmkpp (pp);
  coefs = [coefs ./ (order:-1:1), zeros(rows (coefs), 1)];
  gains = piece_ends (breaks, coefs);
  starts = constant(:) + cumsum ([zeros(prod (d), 1), gains(:,1:end-1)], 2);
  coefs(:,end) = starts(:);
  integral = mkpp (breaks, coefs, d);
end
