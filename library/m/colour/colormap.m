% map = colormap ()
% colormap (map)
% colormap (name)
% colormap (h, ...)
%
% Set or read the colour map of the current figure, or of a given figure or axes.
function varargout = colormap (varargin)
  if (nargin > 0 && isscalar (varargin{1}) && ishghandle (varargin{1}))
    h = varargin{1};
    varargin(1) = [];
  else
    h = gcf ();
  end
  if (isempty (varargin))
    varargout = {get(h, "colormap")};
    return;
  end
  map = varargin{1};
  if (ischar (map))
    map = eval (merge (strcmpi (map, "default"), "viridis (256)", map));
  end
  if (~iscolormap (map))
    error ("colormap: MAP must be a matrix of three columns with values from 0 to 1");
  end
  set (h, "colormap", map);
  if (isfigure (h))
    set (findobj (h, "-depth", 1, "type", "axes"), "colormap", []);
  end
  varargout = {map}(1:nargout);
end
