% map = cool ()
% map = cool (n)
%
% A colour map of n colours from cyan to magenta.
function map = cool (varargin)
  t = map_positions ("cool", varargin{:});
  map = [0, 1, 1] + t .* [1, -1, 0];
end
