% h = imagesc (c)
% h = imagesc (x, y, c)
% h = imagesc (..., limits)
%
% Show a matrix as an image whose values, or the given limits, span the colour map.
function varargout = imagesc (varargin)
  [ax, data, rest] = split_data ("imagesc", varargin, 0:4);
  if (isempty (data))
    varargout = {image(varargin{:}, "cdatamapping", "scaled")}(1:nargout);
    return;
  end
  count = numel (data) - (mod (numel (data), 2) == 0);
  % The original keeps its class, which sets the range of a colour image.
  original = varargin{count + (~isempty (ax) && isequal (varargin{1}, ax))};
  h = image (num2cell (ax){:}, data{1:count-1}, original, "cdatamapping", "scaled", rest{:});
  if (count < numel (data))
    set (get (h, "parent"), "clim", data{end});
  end
  varargout = {h}(1:nargout);
end
