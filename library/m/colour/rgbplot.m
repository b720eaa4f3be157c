% h = rgbplot (map)
% h = rgbplot (map, "composite")
%
% Plot the red, green and blue of a colour map as three lines, or show its colours side by side.
function varargout = rgbplot (map, style = "profile")
  if (nargin < 1)
    print_usage ();
  elseif (~iscolormap (map))
    error ("rgbplot: MAP must be a valid colormap");
  end
  if (strcmp (validatestring (style, {"profile", "composite"}, "rgbplot"), "profile"))
    h = plot (map(:, 1), "r", map(:, 2), "g", map(:, 3), "b");
    set (gca (), "ytick", 0:0.1:1);
  else
    h = image (1:rows (map));
    set (gca (), "ytick", [], "colormap", map);
  end
  xlabel ("color index");
  varargout = {h}(1:nargout);
end
