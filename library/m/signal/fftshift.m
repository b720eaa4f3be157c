function y = fftshift (varargin)
  % y = fftshift (x)
  % y = fftshift (x, dim)
  %
  % Move the zero frequency of a spectrum to its middle, along dim or all dimensions.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  y = rotate_halves ("fftshift", @ceil, varargin{:});
end
