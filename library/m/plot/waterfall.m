% h = waterfall (z)
% h = waterfall (x, y, z)
%
% Draw each row of z as a curtain, with a coloured edge, that hides those behind it.
function varargout = waterfall (varargin)
  [ax, data, rest] = split_data ("waterfall", varargin, [1, 3]);
  [x, y, z] = contour_grid ("waterfall", data);
  ends = [1, 1:columns(z), columns(z)];
  floor_level = repmat (min (z(:)), 1, rows (z));
  h = patch (begin_plot (ax, space_view (3){:}), x(:, ends).', y(:, ends).',
             [floor_level; z.'; floor_level], max (z, [], 2), "facecolor", "w", "edgecolor", "flat",
             rest{:});
  varargout = {h}(1:nargout);
end
