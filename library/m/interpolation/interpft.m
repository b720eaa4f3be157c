function y = interpft (x, n, dim)
  % y = interpft (x, n)
  % y = interpft (x, n, dim)
  %
  % Resample one period of a periodic signal at n points along dim, through its
  % Fourier series.

  if (nargin < 2)
    print_usage ();
  elseif (! (isscalar (n) && n >= 1 && n == fix (n)))
    error ("interpft: N must be a positive integer");
  elseif (nargin < 3)
    dim = 1 + isrow (x);
  elseif (! (isscalar (dim) && any (dim == 1:ndims (x))))
    error ("interpft: DIM must be a dimension of X");
  end

  order = [dim, 1:dim-1, dim+1:ndims(x)];
  x = permute (x, order);
  m = rows (x);
  spectrum = fft (x(:,:), [], 1);
  % Interpolate to a multiple of n longer than x, so that no frequency is lost.
  step = floor (m / n) + 1;
  half = floor (m / 2);
  if (mod (m, 2) == 0)
    spectrum(half+1,:) /= 2;
  end
  padding = zeros (step * n - 2 * half - 1, columns (spectrum));
  y = ifft ([spectrum(1:half+1,:); padding; spectrum(end-half+1:end,:)], [], 1);
  y = y(1:step:end,:) * (step * n / m);
  if (isreal (x))
    y = real (y);
  end
  y = ipermute (reshape (y, [n, size(x)(2:end)]), order);
end
