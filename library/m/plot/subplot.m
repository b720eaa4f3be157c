% ax = subplot (rows, columns, index)
% ax = subplot (rci)
% ax = subplot (..., name, value, ...)
%
% Make the axes in a cell of a grid current, creating them if need be and deleting any
% that they cover.  Cells count along the rows; several indices make a block.
function varargout = subplot (varargin)
  if (nargin == 4 && isaxes (varargin{4}))
    ax = varargin{4};
    set (ax, "parent", gcf (), "position", [2, 2, 1, 1]);
    stand_in = subplot (varargin{1:3}, "replace");
    set (ax, "position", get (stand_in, "position"), "positionconstraint", "outerposition");
    __go_delete__ (stand_in);
    varargout = {axes(ax)}(1:nargout);
    return;
  elseif (nargin == 1 && isaxes (varargin{1}) || nargin > 1 && strcmpi (varargin{1}, "position"))
    ax = axes (varargin{:});
    varargout = {ax}(1:nargout);
    return;
  elseif (nargin > 0 && (nargin < 3 || ischar (varargin{2})))
    code = merge (ischar (varargin{1}), varargin{1}, sprintf ("%d", varargin{1}));
    varargin = [num2cell(code - "0"), varargin(2:end)];
  end
  if (numel (varargin) < 3 || ~isindex ([varargin{1:2}])
      || ~isindex (varargin{3}, prod ([varargin{1:2}])))
    error ("subplot: give the numbers of rows and columns, and an index within them");
  end
  [height, width, index] = varargin{1:3};
  [replace, pairs] = take_flag (varargin(4:end), "replace");
  [~, pairs] = take_flag (pairs, "align");
  pixels = getpixelposition (gcf ());
  [left, wide, outer_left, outer_wide] = span (mod (index - 1, width), width, 0.13, 0.775,
                                               pixels(3));
  [low, high, outer_low, outer_high] = span (height - ceil (index / width), height, 0.11, 0.815,
                                             pixels(4));
  position = [left, low, wide, high];
  place = [height, width, index(:).'];

  ax = [];
  for other = findobj (gcf (), "-depth", 1, "type", "axes", "-not", "-property", "peer").'
    if (~ishghandle (other))
      continue;
    elseif (~replace && (isequal (getappdata (other, "__subplot__"), place)
                         || all (abs (get (other, "position") - position) < 1e-9)))
      ax = other;
    elseif (overlaps (get (other, "position"), position))
      __go_delete__ (other);
    end
  end
  if (isempty (ax))
    ax = axes ("position", position);
    object = __go_object__ (ax);
    object.outerposition = [outer_left, outer_low, outer_wide, outer_high];
    object.positionconstraint = "outerposition";
    __go_store__ (ax, object);
    setappdata (ax, "__subplot__", place);
  end
  set (gcf (), "currentaxes", ax);
  set (ax, pairs{:});
  varargout = {ax}(1:nargout);
end

% The extent of some of count cells that share a length with the gaps between them, and the
% extent that their labels may use, which is most of the gap before.
function [start, extent, outer_start, outer_extent] = span (cells, count, origin, total, pixels)
  gap = min (0.2 / count + 12 / pixels, total / count / 2);
  pitch = (total + gap) / count;
  start = origin + pitch * min (cells);
  extent = pitch * (max (cells) - min (cells) + 1) - gap;
  outer_start = merge (min (cells) == 0, 0, start - 0.7 * gap);
  outer_extent = merge (max (cells) == count - 1, 1, start + extent + 0.3 * gap) - outer_start;
end

function tf = overlaps (a, b)
  tf = all (min (a(1:2) + a(3:4), b(1:2) + b(3:4)) - max (a(1:2), b(1:2)) > 1e-6);
end
