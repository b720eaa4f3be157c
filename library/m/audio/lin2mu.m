% y = lin2mu (x)
% y = lin2mu (x, n)
%
% Compress samples to the mu-law codes of G.711, from 0 to 255. They are signed integers of N = 8
% or 16 bits, or by default numbers between -1 and 1.
function y = lin2mu (x, n = 0)
  if nargin < 1
    print_usage ();
  end
  BIAS = 132;
  [fraction, exponent] = log2 (min (abs (double (x)) * linear_scale ("lin2mu", n) + BIAS, 32767));
  y = 255 - 128 * (x < 0) - 16 * (exponent - 8) - (floor (32 * fraction) - 16);
end
