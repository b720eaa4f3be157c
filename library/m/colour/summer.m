% map = summer ()
% map = summer (n)
%
% A colour map of n colours from green to yellow.
function map = summer (varargin)
  t = map_positions ("summer", varargin{:});
  map = [0, 0.5, 0.4] + t .* [1, 0.5, 0];
end
