% map = jet ()
% map = jet (n)
%
% A colour map of n colours from blue through cyan and yellow to red.
function map = jet (varargin)
  [~, n] = map_positions ("jet", varargin{:});
  quarter = ceil (n / 4);
  from_middle = ((1:n).' - ceil (n / 2) - mod (quarter, 2) / 2) / quarter;
  map = min (max (1.5 - abs (from_middle - [1, 0, -1]), 0), 1);
end
