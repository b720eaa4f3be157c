% map = pink ()
% map = pink (n)
%
% A colour map of n colours in sepia tones.
function map = pink (varargin)
  [~, n] = map_positions ("pink", varargin{:});
  map = sqrt ((2 * gray (n) + hot (n)) / 3);
end
