% map = rainbow ()
% map = rainbow (n)
%
% A colour map of n colours from red through green to violet.
function map = rainbow (varargin)
  t = map_positions ("rainbow", varargin{:});
  map = blend ([0, 0.4, 0.6, 0.8, 1], [1, 0, 0; 1, 1, 0; 0, 1, 0; 0, 0, 1; 2 / 3, 0, 1], t);
end
