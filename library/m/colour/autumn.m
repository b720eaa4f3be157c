% map = autumn ()
% map = autumn (n)
%
% A colour map of n colours from red to yellow.
function map = autumn (varargin)
  t = map_positions ("autumn", varargin{:});
  map = [1, 0, 0] + t .* [0, 1, 0];
end
