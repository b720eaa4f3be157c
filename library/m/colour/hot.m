% map = hot ()
% map = hot (n)
%
% A colour map of n colours from black through red and yellow to white.
function map = hot (varargin)
  [~, n] = map_positions ("hot", varargin{:});
  third = floor (3 * n / 8);
  map = min (max (((1:n).' - [0, third, 2 * third]) ./ [third, third, n - 2 * third], 0), 1);
end
