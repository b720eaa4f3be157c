% h = polar (rho)
% h = polar (theta, rho)
% h = polar (..., format, name, value, ...)
%
% Plot radii against angles in radians, over a grid of circles.  The axes get the properties "rtick"
% and "ttick", which place the circles and the spokes.
function varargout = polar (varargin)
  [ax, data, rest] = split_data ("polar", varargin, 1:2);
  [theta, rho] = series_columns ("polar", data);
  ax = newplot (ax);
  holding = get (ax, "nextplot");
  if (~ishold (ax))
    add_grid (ax, max ([abs(rho(isfinite (rho)))(:); realmin]));
  end
  set (ax, "nextplot", "add");
  h = plot (ax, rho .* cos (theta), rho .* sin (theta), rest{:});
  set (ax, "nextplot", holding);
  varargout = {h}(1:nargout);
end

function add_grid (ax, reach)
  set (ax, "xlim", [0, reach]);
  step = diff (get (ax, "xtick")(1:2));
  set (ax, "visible", "off", "dataaspectratio", [1, 1, 1], "tag", "polaraxes");
  grid = hggroup (ax, "handlevisibility", "off");
  initial = struct ("rtick", step * (0:ceil (reach / step - 1e-9)), "ttick", 0:30:330,
                    "rticklabel", {{}}, "tticklabel", {{}});
  for [value, name] = initial
    if (~isprop (ax, name))
      addproperty (name, ax, "any");
    end
    dellistener (ax, name);
    set (ax, name, value);
  end
  for letter = "rt"
    relabel (ax, letter);
    addlistener (ax, [letter, "tick"], @(ax, ~) relabel (ax, letter, grid));
    addlistener (ax, [letter, "ticklabel"], @(ax, ~) draw_grid (ax, grid));
  end
  draw_grid (ax, grid);
end

% The centre has no label.
function relabel (ax, letter, grid = [])
  ticks = get (ax, [letter, "tick"]);
  set (ax, [letter, "ticklabel"], padded_labels (ticks(letter == "t" | ticks > 0), 0));
  draw_grid (ax, grid);
end

function draw_grid (ax, grid)
  if (~any (ishghandle (grid)))
    return;
  end
  delete (allchild (grid));
  [radii, spokes, radius_labels, spoke_labels] = get (ax, {"rtick", "ttick", "rticklabel", "tticklabel"}){:};
  radii = radii(radii > 0)(:).';
  spokes = spokes(:).';
  outer = max ([radii, isempty(radii) * xlim(ax)(2) / 1.1]);
  set (ax, "xlim", 1.1 * [-outer, outer], "ylim", 1.1 * [-outer, outer]);
  style = {"parent", grid, "handlevisibility", "off"};
  circle = (0:3:360).';
  for k = 1:numel (radii)
    line (cosd (circle) * radii(k), sind (circle) * radii(k), "color", [0.8, 0.8, 0.8], style{:});
    text (radii(k) * cosd (78), radii(k) * sind (78), padded_labels (radius_labels, k){k},
          "fontsize", 8, "verticalalignment", "top", style{:});
  end
  for k = 1:numel (spokes)
    tip = outer * [cosd(spokes(k)), sind(spokes(k))];
    line ([0, tip(1)], [0, tip(2)], "color", [0.8, 0.8, 0.8], style{:});
    text (1.12 * tip(1), 1.1 * tip(2), padded_labels (spoke_labels, k){k},
          "horizontalalignment", "center", style{:});
  end
end
