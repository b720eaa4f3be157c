% orient (orientation)
% orientation = orient ()
% orient (h, ...)
%
% Set or read how a figure lies on paper: "portrait", or filling the page as "landscape" or "tall".
function orientation = orient (varargin)
  if (nargin > 0 && isfigure (varargin{1}))
    [h, varargin] = deal (varargin{1}, varargin(2:end));
  else
    h = gcf ();
  end
  if (numel (varargin) > 1)
    print_usage ();
  elseif (isempty (varargin))
    orientation = get (h, "paperorientation");
    if (strcmp (orientation, "portrait") && norm (get (h, "paperposition") - whole_page (h)) < 1e-9)
      orientation = "tall";
    end
    return;
  end
  wanted = validatestring (varargin{1}, {"portrait", "landscape", "tall"}, "orient");
  set (h, "paperorientation", strrep (wanted, "tall", "portrait"));
  if (strcmp (wanted, "portrait"))
    set (h, "paperposition", get (0, "defaultfigurepaperposition") * inch (h));
  else
    set (h, "paperposition", whole_page (h));
  end
end

function position = whole_page (h)
  margin = inch (h) / 4;
  position = [margin, margin, get(h, "papersize") - 2 * margin];
end

function units = inch (h)
  units = struct ("inches", 1, "centimeters", 2.54, "points", 72, "normalized", 0.1);
  units = units.(get (h, "paperunits"));
end
