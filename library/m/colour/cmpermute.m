% [y, map] = cmpermute (x, map)
% [y, map] = cmpermute (x, map, order)
%
% Reorder a colour map, by default at random, and change an indexed image so that it looks the same.
function [y, map] = cmpermute (x, map, order)
  if (nargin < 2)
    print_usage ();
  elseif (~iscolormap (map))
    error ("cmpermute: MAP must be a valid colormap");
  elseif (nargin < 3)
    order = randperm (rows (map));
  elseif (~isequal (sort (order(:)).', 1:rows (map)))
    error ("cmpermute: the order must name each colour once");
  end
  map = map(order, :);
  place(order) = 1:numel (order);
  y = cast (reshape (place(double (x) + ~isfloat (x)), size (x)) - ~isfloat (x), class (x));
end
