% coordinates = volume_grid (caller, given, v)
%
% The coordinates along x, y and perhaps z of the samples v, as a cell of vectors.  given holds
% them as vectors or as meshgrid makes them, or is empty if they count from 1.
function coordinates = volume_grid (caller, given, v)
  along = [2, 1, 3](1:min (ndims (v), 3));
  coordinates = cell (size (along));
  for k = 1:numel (along)
    count = size (v, along(k));
    if (isempty (given))
      coordinates{k} = 1:count;
    elseif (numel (given) == numel (along) && size_equal (given{k}, v))
      coordinates{k} = given{k}(1 + (0:count-1) * prod (size (v)(1:along(k)-1)))(:).';
    elseif (numel (given) == numel (along) && isvector (given{k}) && numel (given{k}) == count)
      coordinates{k} = given{k}(:).';
    else
      error ("%s: the coordinates do not match the size of the data", caller);
    end
  end
end
