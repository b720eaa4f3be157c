% movegui (place)
% movegui (h, place)
%
% Set the position of a figure on the screen.  place is a point of the compass, "center", "onscreen"
% (the default), or the pixels from the left and the bottom; from the right and the top if negative.
function movegui (varargin)
  if (nargin > 0 && isscalar (varargin{1}) && ishghandle (varargin{1}))
    [h, varargin] = deal (ancestor (varargin{1}, "figure"), varargin(2:end));
  else
    h = gcf ();
  end
  % A callback passes an event before the place, or in its stead.
  place = [{"onscreen"}, varargin(~cellfun (@(x) isempty (x) || isstruct (x), varargin))]{end};
  position = getpixelposition (h);
  room = getpixelposition (0)(3:4) - position(3:4);
  if (isnumeric (place) && numel (place) == 2)
    corner = place(:).' + room .* (place(:).' < 0);
  elseif (strcmpi (place, "onscreen"))
    corner = max (min (position(1:2), room - 30), 30);
  else
    names = {"southwest", "west", "northwest"; "south", "center", "north"; "southeast", "east", "northeast"};
    [across, up] = find (strcmpi (place, names));
    if (isempty (across))
      error ("movegui: the place must be two numbers, a point of the compass, center or onscreen");
    end
    corner = room .* [across - 1, up - 1] / 2;
  end
  units = get (h, "units");
  set (h, "units", "pixels", "position", [corner, position(3:4)], "units", units);
end
