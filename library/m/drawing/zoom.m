% zoom (factor)
% zoom out
% zoom on
% zoom off
%
% Magnify the middle of the current axes, or return to the limits that they had before.  Figures
% have no windows, so allowing or forbidding zooming with the mouse has no effect.
function zoom (varargin)
  if (nargin == 2 && isfigure (varargin{1}))
    [fig, option] = varargin{:};
  elseif (nargin == 1)
    [fig, option] = deal (gcf (), varargin{1});
  elseif (nargin > 0)
    print_usage ();
  else
    return;
  end
  ax = get (fig, "currentaxes");
  names = {"xlim", "ylim", "xlimmode", "ylimmode"};
  if (isempty (ax))
    return;
  elseif (isnumeric (option))
    if (~any (numel (option) == 1:2) || ~all (option > 0))
      error ("zoom: the factor must be positive");
    elseif (~isappdata (ax, "__unzoomed__"))
      setappdata (ax, "__unzoomed__", get (ax, names));
    end
    limits = vertcat (get (ax, names(1:2)){:});
    limits = mean (limits, 2) + diff (limits, 1, 2) ./ option(:) * [-0.5, 0.5];
    set (ax, "xlim", limits(1, :), "ylim", limits(2, :));
  elseif (any (strcmpi (option, {"out", "reset"})) && isappdata (ax, "__unzoomed__"))
    if (strcmpi (option, "out"))
      set (ax, names, getappdata (ax, "__unzoomed__"));
    end
    rmappdata (ax, "__unzoomed__");
  end
end
