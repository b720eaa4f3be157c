% map = cubehelix ()
% map = cubehelix (n, start, turns, hue, gamma)
%
% A colour map of n colours that brighten evenly from black to white while they wind round the greys,
% by D. A. Green's scheme.  The defaults are 0.5 for start, -1.5 for turns, and 1 for hue and gamma.
function map = cubehelix (n, start = 0.5, turns = -1.5, hue = 1, gamma = 1)
  if (nargin == 0)
    t = map_positions ("cubehelix");
  else
    t = map_positions ("cubehelix", n);
  end
  angle = 2 * pi * (start / 3 + 1 + turns * t);
  t .^= gamma;
  % Along these two directions in RGB the perceived brightness is constant.
  plane = [-0.14861, -0.29227, 1.97294; 1.78277, -0.90649, 0];
  map = min (max (t + hue * t .* (1 - t) / 2 .* ([cos(angle), sin(angle)] * plane), 0), 1);
end
