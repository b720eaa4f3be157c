% map = colorcube ()
% map = colorcube (n)
%
% A colour map of n colours: a lattice of mixed ones, then ramps of red, green, blue and grey.
function map = colorcube (varargin)
  [~, n] = map_positions ("colorcube", varargin{:});
  if (n <= 8)
    map = gray (n);
    return;
  end
  side = floor (cbrt (n));
  % A full cube would leave too little for the ramps.
  [g, r, b] = ndgrid (linspace (0, 1, side), linspace (0, 1, side), linspace (0, 1, side - (side^3 == n)));
  map = [r(:), g(:), b(:)];
  map(sum (map > 0, 2) < 2 | all (map == r(:), 2), :) = [];
  steps = floor ((n - rows (map) - 1) / 4);
  map = [map; kron(eye (3), (1:steps).' / steps); gray(n - rows (map) - 3 * steps)];
end
