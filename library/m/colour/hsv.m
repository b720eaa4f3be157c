% map = hsv ()
% map = hsv (n)
%
% A colour map of n colours that go once round the circle of hues.
function map = hsv (varargin)
  [~, n] = map_positions ("hsv", varargin{:});
  map = hsv2rgb ([(0:n-1).' / n, ones(n, 2)]);
end
