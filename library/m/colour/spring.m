% map = spring ()
% map = spring (n)
%
% A colour map of n colours from magenta to yellow.
function map = spring (varargin)
  t = map_positions ("spring", varargin{:});
  map = [1, 0, 1] + t .* [0, 1, -1];
end
