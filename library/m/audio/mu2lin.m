% y = mu2lin (x)
% y = mu2lin (x, n)
%
% Expand the mu-law codes of G.711 to signed integers of N = 8 or 16 bits, or by default to
% numbers between -1 and 1.
function y = mu2lin (x, n = 0)
  if nargin < 1
    print_usage ();
  end
  BIAS = 132;
  code = 127 - mod (double (x), 128);
  magnitude = (8 * mod (code, 16) + BIAS) .* 2 .^ floor (code / 16) - BIAS;
  y = (magnitude - 2 * magnitude .* (x < 128)) / linear_scale ("mu2lin", n);
  if n == 8
    y = round (y);
  end
end
