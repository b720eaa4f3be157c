% h = polar (theta, rho)
% h = polar (theta, rho, format, name, value, ...)
%
% Plot radii against angles in radians, over a grid of circles.
function varargout = polar (varargin)
  [ax, data, rest] = split_data ("polar", varargin, 2);
  [theta, rho] = series_columns ("polar", data);
  ax = newplot (ax);
  holding = get (ax, "nextplot");
  if (~ishold (ax))
    draw_grid (ax, max ([abs(rho(isfinite (rho))); realmin]));
  end
  set (ax, "nextplot", "add");
  h = plot (ax, rho .* cos (theta), rho .* sin (theta), rest{:});
  set (ax, "nextplot", holding);
  varargout = {h}(1:nargout);
end

function draw_grid (ax, reach)
  set (ax, "xlim", [0, reach]);
  step = diff (get (ax, "xtick")(1:2));
  radii = step * (1:ceil (reach / step - 1e-9));
  outer = radii(end);
  set (ax, "xlim", 1.1 * [-outer, outer], "ylim", 1.1 * [-outer, outer], "visible", "off",
       "dataaspectratio", [1, 1, 1], "tag", "polaraxes");
  hidden = {"handlevisibility", "off"};
  circle = (0:3:360).';
  spokes = 0:30:330;
  line (ax, cosd (circle) * radii, sind (circle) * radii, "color", [0.8, 0.8, 0.8], hidden{:});
  line (ax, [0; outer] * cosd (spokes), [0; outer] * sind (spokes), "color", [0.8, 0.8, 0.8],
        hidden{:});
  text (ax, 1.12 * outer * cosd (spokes), 1.1 * outer * sind (spokes),
        strtrim (cellstr (num2str (spokes.'))),
        "horizontalalignment", "center", hidden{:});
  text (ax, radii * cosd (78), radii * sind (78), strtrim (cellstr (num2str (radii.'))),
        "fontsize", 8, "verticalalignment", "top", hidden{:});
end
