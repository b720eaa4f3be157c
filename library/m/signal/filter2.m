function y = filter2 (b, x, shape)
  % y = filter2 (b, x)
  % y = filter2 (b, x, shape)
  %
  % Correlate the matrix x with the kernel b. shape is "same" (the default),
  % "full" or "valid".

  if (nargin < 2)
    print_usage ();
  elseif (nargin < 3)
    shape = "same";
  end
  y = conv2 (x, b(end:-1:1,end:-1:1), shape);
end
