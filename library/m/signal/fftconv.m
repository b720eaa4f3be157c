function y = fftconv (a, b, varargin)
  % y = fftconv (a, b)
  % y = fftconv (a, b, n)
  %
  % The convolution of two vectors, through FFTs of about n points.

  if (nargin < 2 || nargin > 3)
    print_usage ();
  elseif (! (isvector (a) && isvector (b)))
    error ("fftconv: both A and B must be vectors");
  end
  if (isscalar (b))
    [a, b] = deal (b, a);
  end
  is_row = isrow (b);
  if (numel (a) > numel (b) && nargin < 3)
    [a, b] = deal (b, a);
  end
  b(end+1:end+numel (a)-1) = 0;
  y = fftfilt (a, b(:), varargin{:});
  if (is_row)
    y = y.';
  end
end
