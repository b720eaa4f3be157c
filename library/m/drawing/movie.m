% movie (frames)
% movie (frames, times, rate)
% movie (h, ...)
%
% Play frames from getframe, by default once at 12 a second, in the current axes or in h.  If times
% is negative, each showing goes forward and back.  Further elements of times choose the frames.
function movie (varargin)
  h = [];
  if (nargin > 1 && isnumeric (varargin{1}))
    [h, varargin] = deal (varargin{1}, varargin(2:end));
  end
  if (~any (numel (varargin) == 1:3) || ~all (isfield (varargin{1}, {"cdata", "colormap"})))
    print_usage ();
  end
  [frames, times, rate] = [varargin, {1, 12}(numel (varargin):end)]{:};
  order = merge (isscalar (times), 1:numel (frames), times(2:end)(:).');
  if (~isindex (order, numel (frames)) || ~(rate > 0))
    error ("movie: the chosen frames must exist, and the rate must be positive");
  elseif (times(1) < 0)
    order = [order, fliplr(order)];
  end
  if (isfigure (h))
    h = axes ("parent", h, "position", [0, 0, 1, 1]);
  end
  ax = newplot (h);
  picture = image (ax, "cdata", frames(1).cdata);
  set (ax, "visible", "off", "ydir", "reverse");
  axis (ax, "image");
  for k = repmat (order, 1, abs (times(1)))
    start = tic ();
    set (picture, "cdata", frames(k).cdata);
    if (~isempty (frames(k).colormap))
      colormap (ax, frames(k).colormap);
    end
    drawnow ();
    pause (max (1 / rate - toc (start), 0));
  end
end
