% map = white ()
% map = white (n)
%
% A colour map of n colours, all white.
function map = white (varargin)
  [~, n] = map_positions ("white", varargin{:});
  map = ones (n, 3);
end
