% h = annotation (kind, x, y, name, value, ...)
% h = annotation (kind, [left, bottom, width, height], name, value, ...)
%
% Draw over the current figure, in coordinates from 0 to 1.  "line", "arrow", "doublearrow"
% and "textarrow" take two points; "textbox", "rectangle" and "ellipse" take a position.
function varargout = annotation (varargin)
  if (nargin > 0 && isfigure (varargin{1}))
    fig = varargin{1};
    varargin(1) = [];
  else
    fig = gcf ();
  end
  if (isempty (varargin) || ~ischar (varargin{1}))
    print_usage ();
  end
  kind = lower (varargin{1});
  [data, pairs] = parseparams (varargin(2:end));
  own = struct ("position", [0.3, 0.3, 0.1, 0.1], "color", [0, 0, 0], "edgecolor", [0, 0, 0],
                "facecolor", "none", "backgroundcolor", "none", "linestyle", "-", "linewidth", 0.5,
                "string", "", "fontsize", 10, "fontweight", "normal", "interpreter", "tex",
                "horizontalalignment", "left", "verticalalignment", "top", "fitboxtotext", "on");
  if (numel (data) == 2)
    own.position = [data{1}(1), data{2}(1), diff(data{1}), diff(data{2})];
  elseif (isscalar (data))
    own.position = data{1};
  end
  switch (kind)
    case {"line", "arrow", "doublearrow", "textarrow"}
      parts = @(g) pointer (g, kind, getpixelposition (fig)(3:4));
    case {"textbox", "rectangle", "ellipse"}
      parts = @(g) frame (g, kind);
    otherwise
      error ("annotation: unknown annotation type %s", kind);
  end
  varargout = {__go_series__(overlay (fig), own, parts, pairs)}(1:nargout);
end

function ax = overlay (fig)
  current = get (fig, "currentaxes");
  ax = axes (fig, "position", [0, 0, 1, 1], "visible", "off", "handlevisibility", "off",
             "xlim", [0, 1], "ylim", [0, 1]);
  set (fig, "currentaxes", current);
end

function children = pointer (g, kind, pixels)
  ends = g.position(1:2) + [0; 1] * g.position(3:4);
  children = {[{"line", "xdata", ends(:, 1), "ydata", ends(:, 2)}, ...
               copied(g, "color", "linestyle", "linewidth")]};
  along = g.position(3:4) .* pixels / norm (g.position(3:4) .* pixels);
  head = [0, 0; -10, 3.5; -10, -3.5] * [along; -along(2), along(1)] ./ pixels;
  for k = find ([strcmp(kind, "doublearrow"), ~strcmp(kind, "line")])
    points = ends(k, :) + (2 * k - 3) * head;
    children{end+1} = {"patch", "xdata", points(:, 1), "ydata", points(:, 2), "facecolor", ...
                       g.color, ...
                       "edgecolor", g.color};
  end
  children{end+1} = [caption(g, ends(1, :)), {"verticalalignment", "middle", ...
                     "horizontalalignment", merge(along(1) > 0, "right", "left")}];
end

function children = frame (g, kind)
  edge = merge (strcmp (g.linestyle, "none"), "none", g.edgecolor);
  if (strcmp (kind, "textbox"))
    across = (find (strcmp (g.horizontalalignment, {"left", "center", "right"})) - 1) / 2;
    up = 1 - strcmp (g.verticalalignment, "bottom") - strcmp (g.verticalalignment, "middle") / 2;
    children = {[caption(g, g.position(1:2) + [across, up] .* g.position(3:4)), ...
                 {"edgecolor", edge}, ...
                 copied(g, "backgroundcolor", "horizontalalignment", "verticalalignment")]};
    return;
  end
  unit = [0, 0; 1, 0; 1, 1; 0, 1];
  if (strcmp (kind, "ellipse"))
    unit = (1 + [cosd(0:5:355); sind(0:5:355)].') / 2;
  end
  points = g.position(1:2) + unit .* g.position(3:4);
  children = {[{"patch", "xdata", points(:, 1), "ydata", points(:, 2), "edgecolor", edge}, ...
               copied(g, "facecolor", "linestyle", "linewidth")]};
end

function child = caption (g, place)
  child = [{"text", "position", place}, ...
           copied(g, "string", "color", "fontsize", "fontweight", "interpreter")];
end
