function y = fftfilt (b, x, n)
  % y = fftfilt (b, x)
  % y = fftfilt (b, x, n)
  %
  % Apply the FIR filter b to a vector or to each column of x, through the FFT.
  % With n, overlapping blocks of about that many points are added.

  if (nargin < 2)
    print_usage ();
  elseif (! (isvector (b) && ismatrix (x)))
    error ("fftfilt: B must be a vector, and X a vector or matrix");
  end
  signals = merge (isrow (x), x.', x);
  count = rows (signals);
  if (nargin < 3)
    % Blocks a few times as long as the filter take the least work.
    n = min (count + numel (b) - 1, max (4 * numel (b), 8192));
  elseif (! isscalar (n))
    error ("fftfilt: N must be a scalar");
  end
  n = 2 ^ nextpow2 (max (n, numel (b)));

  response = fft (b(:), n, 1);
  block = n - numel (b) + 1;
  y = zeros (count + n, columns (signals), class (response(1) * sum (x([]))));
  for start = 0:block:count - 1
    spectrum = fft (signals(start+1:min (start + block, count),:), n, 1);
    y(start+1:start+n,:) += ifft (spectrum .* response, [], 1);
  end
  y = y(1:count,:);

  % Remove the rounding errors that the kind of data rules out.
  is_real = ! any (imag (signals), 1);
  is_imaginary = ! any (real (signals), 1);
  real_filter = ! any (imag (b));
  imaginary_filter = ! any (real (b));
  real_result = (is_real & real_filter) | (is_imaginary & imaginary_filter);
  imaginary_result = (is_real & imaginary_filter) | (is_imaginary & real_filter);
  y(:,real_result) = real (y(:,real_result));
  y(:,imaginary_result) -= real (y(:,imaginary_result));
  whole = all (signals == round (signals), 1) & all (b == round (b));
  y(:,whole) = round (y(:,whole));
  y = reshape (y, size (x));
end
