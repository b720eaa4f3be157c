% h = pcolor (c)
% h = pcolor (x, y, c)
%
% Colour each cell of a grid by the value at its first corner.
function varargout = pcolor (varargin)
  [ax, data, rest] = split_data ("pcolor", varargin, [1, 3]);
  c = data{end};
  h = surface (begin_plot (ax, "xlimitmethod", "tight", "ylimitmethod", "tight"), data{1:end-1},
               zeros (size (c)), c, rest{:});
  varargout = {h}(1:nargout);
end
