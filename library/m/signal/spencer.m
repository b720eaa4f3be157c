function y = spencer (x)
  % y = spencer (x)
  %
  % Spencer's 15-point moving average of a vector or of each column. The seven
  % values at each end are zero.

  if (nargin < 1)
    print_usage ();
  end
  data = merge (isrow (x), x.', x);
  weights = [-3; -6; -5; 3; 21; 46; 67; 74; 67; 46; 21; 3; -5; -6; -3] / 320;
  y = zeros (size (data));
  y(8:end-7,:) = conv2 (data, weights, "valid");
  y = reshape (y, size (x));
end
