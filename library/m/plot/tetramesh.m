% h = tetramesh (tetrahedra, points)
% h = tetramesh (tetrahedra, points, c, name, value, ...)
%
% Draw tetrahedra, coloured by c or else by their number.
function varargout = tetramesh (varargin)
  [ax, data, rest] = split_data ("tetramesh", varargin, 2:3);
  [corners, points, c] = [data, {1:rows(data{1})}]{1:3};
  faces = [corners(:, [1, 2, 3]); corners(:, [1, 2, 4]); corners(:, [1, 3, 4]); corners(:, 2:4)];
  h = patch (begin_plot (ax, space_view (3){:}), "faces", faces, "vertices", points,
             "facevertexcdata", repmat (c(:), 4, 1), "facecolor", "flat", "facealpha", 0.9,
             rest{:});
  varargout = {h}(1:nargout);
end
