% map = copper ()
% map = copper (n)
%
% A colour map of n colours from black to copper.
function map = copper (varargin)
  t = map_positions ("copper", varargin{:});
  map = min (t .* [1.25, 0.7812, 0.4975], 1);
end
