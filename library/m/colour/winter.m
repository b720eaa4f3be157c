% map = winter ()
% map = winter (n)
%
% A colour map of n colours from blue to green.
function map = winter (varargin)
  t = map_positions ("winter", varargin{:});
  map = [0, 0, 1] + t .* [0, 1, -0.5];
end
