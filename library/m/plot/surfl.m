% h = surfl (z)
% h = surfl (x, y, z, source, [ambient, diffuse, specular, exponent])
% h = surfl (..., "light")
%
% Draw a surface whose colours are its brightness under a light.  source is [x, y, z] or angles as
% for view, by default 45 degrees round from the viewer.  With "light", the surface keeps its
% colours and a light object is added.
function varargout = surfl (varargin)
  [ax, data, rest] = split_data ("surfl", varargin, 1:5);
  count = merge (numel (data) >= 3 && ~isvector (data{3}), 3, 1);
  h = surf (num2cell (ax){:}, data{1:count});
  ax = get (h, "parent");
  viewer = get (ax, "view");
  options = {viewer + [45, 0], [0.55, 0.6, 0.4, 10]};
  options(1:numel (data) - count) = data(count+1:end);
  [source, finish] = options{:};
  if (numel (finish) ~= 4)
    error ("surfl: the material must have four elements");
  elseif (numel (source) == 2)
    source(1) -= 90;
  end

  if (take_flag (rest, "light"))
    set (h, {"ambientstrength", "diffusestrength", "specularstrength", "specularexponent"},
         num2cell (finish(:).'));
    light (ax, "position", light_direction ("surfl", source, [], [], []));
  else
    % The light falls on the surface as it is drawn, whatever the units of each axis.
    scale = get (ax, "dataaspectratio");
    [x, y, z] = get (h, {"xdata", "ydata", "zdata"}){:};
    [normals{1:3}] = surfnorm (x / scale(1), y / scale(2), z / scale(3));
    brightness = finish(1) + finish(2) * diffuse (normals{:}, source) ...
                 + finish(3) * specular (normals{:}, source, viewer - [90, 0], finish(4));
    set (h, "cdata", brightness / sum (finish(1:3)));
  end
  varargout = {h}(1:nargout);
end
