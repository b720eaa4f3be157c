% map = ocean ()
% map = ocean (n)
%
% A colour map of n colours from black through blue to white.
function map = ocean (varargin)
  [~, n] = map_positions ("ocean", varargin{:});
  third = max (floor (n / 3), 1);
  map = max (1 - (n - (1:n).') ./ [third, 2 * third, max(n - 1, 1)], 0);
end
