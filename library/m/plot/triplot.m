% h = triplot (triangles, x, y)
% h = triplot (triangles, x, y, format, name, value, ...)
%
% Draw the edges of triangles in the plane.
function varargout = triplot (varargin)
  [ax, data, rest] = split_data ("triplot", varargin, 3);
  [triangles, x, y] = data{:};
  edges = unique (sort ([triangles(:), triangles(:, [2:end, 1])(:)], 2), "rows");
  h = plot (num2cell (ax){:}, broken_line (x(edges(:, 1)), x(edges(:, 2))),
            broken_line (y(edges(:, 1)), y(edges(:, 2))), rest{:});
  varargout = {h}(1:nargout);
end
