% h = meshz (z)
% h = meshz (x, y, z)
%
% Like mesh, with a curtain around the edge.
function varargout = meshz (varargin)
  [ax, data, rest] = split_data ("meshz", varargin, [1, 3]);
  [x, y, z] = contour_grid ("meshz", data);
  bordered = @(m) m([1, 1, 1:end, end, end], [1, 1, 1:end, end, end]);
  heights = repmat (min (z(:)), size (z) + 4);
  heights(2:end-1, 3:end-2) = z([1, 1:end, end], :);
  heights(3:end-2, [2, end-1]) = z(:, [1, end]);
  varargout = {mesh(num2cell (ax){:}, bordered (x), bordered (y), heights, rest{:})}(1:nargout);
end
