% map = bone ()
% map = bone (n)
%
% A colour map of n colours in grey with a tinge of blue.
function map = bone (varargin)
  [~, n] = map_positions ("bone", varargin{:});
  map = (7 * gray (n) + fliplr (hot (n))) / 8;
end
