function y = sinewave (m, period, shift)
  % y = sinewave (m)
  % y = sinewave (m, period, shift)
  %
  % m samples of a sine wave whose period is m by default, starting shift samples in.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    period = m;
  end
  if (nargin < 3)
    shift = 0;
  end
  y = sin (((0:m-1) + shift) * 2 * pi / period);
end
