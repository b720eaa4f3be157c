% h = imshow (picture)
% h = imshow (grey, limits)
% h = imshow (indices, map)
% h = imshow (file)
%
% Show an image with square pixels and no axes.  Empty limits span the values of the image.
function varargout = imshow (varargin)
  [ax, args] = __plt_get_axis_arg__ ("imshow", varargin{:});
  if (isempty (args))
    print_usage ();
  elseif (ischar (args{1}))
    [picture, map] = imread (args{1});
    args = [{picture}, {map}(~isempty (map)), args(2:end)];
  end
  picture = args{1};
  limits = [0, 1];
  if (isinteger (picture))
    limits = double ([intmin(picture), intmax(picture)]);
  end
  [data, limits, map, x, y, ~] = parseparams (args, "displayrange", limits, "colormap", gray (256),
                                              "xdata", [], "ydata", [], "initialmagnification", []);
  is_indexed = numel (data) > 1 && iscolormap (data{2});
  if (is_indexed)
    map = data{2};
  elseif (numel (data) > 1)
    limits = data{2};
  end
  h = image (num2cell (ax){:}, x, y, picture, "cdatamapping",
             merge (is_indexed, "direct", "scaled"));
  ax = get (h, "parent");
  set (ax, "visible", "off", "dataaspectratio", [1, 1, 1], "colormap", map);
  if (~isempty (limits))
    set (ax, "clim", limits);
  end
  varargout = {h}(1:nargout);
end
