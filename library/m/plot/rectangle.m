% h = rectangle ("Position", [x, y, width, height])
% h = rectangle (..., "Curvature", [horizontal, vertical], name, value, ...)
%
% Add a rectangle to the current axes.  A curvature of [1, 1] makes it an ellipse.
function varargout = rectangle (varargin)
  [ax, pairs] = target_axes ("rectangle", varargin);
  own = struct ("position", [0, 0, 1, 1], "curvature", [0, 0], "facecolor", "none",
                "edgecolor", [0, 0, 0], "linestyle", "-", "linewidth", 0.5);
  varargout = {__go_series__(ax, own, @parts, pairs)}(1:nargout);
end

function children = parts (g)
  extent = g.position(3:4);
  radii = g.curvature(:).' .* merge (isscalar (g.curvature), min (extent), extent) / 2;
  angles = linspace (0, 90, 1 + 16 * any (radii)).' + (0:90:270);
  sides = repelem ([1, 1; -1, 1; -1, -1; 1, -1], rows (angles), 1);
  points = g.position(1:2) + extent / 2 + sides .* (extent / 2 - radii) ...
           + radii .* [cosd(angles(:)), sind(angles(:))];
  children = {[{"patch", "xdata", points(:, 1), "ydata", points(:, 2)}, ...
               copied(g, "facecolor", "edgecolor", "linestyle", "linewidth")]};
end
