% h = ribbon (y)
% h = ribbon (x, y, width)
%
% Draw each column of y as a strip in space, by default 0.75 wide.
function varargout = ribbon (varargin)
  [ax, data] = split_data ("ribbon", varargin, 1:3);
  width = [data{3:end}, 0.75](1);
  [x, y] = series_columns ("ribbon", data(1:min (end, 2)));
  ax = begin_plot (ax, space_view (3){:});
  h = zeros (columns (y), 1);
  for k = 1:numel (h)
    h(k) = surface (ax, repmat (k + [-0.5, 0.5] * width, rows (y), 1), x(:, [k, k]), y(:, [k, k]),
                    repmat (k, rows (y), 2));
  end
  varargout = {h}(1:nargout);
end
