% [svg, reach] = rulers_svg (ax, scene)
%
% The axis lines, ticks, labels and title of axes, and the box that they all fill.
function [svg, reach] = rulers_svg (ax, scene)
  svg = "";
  reach = scene.box;
  if (strcmp (ax.visible, "on"))
    for axis = find (any (abs (scene.rotation(:, 1:2)) > 1e-9, 2)).'
      [ruler, ruler_reach] = ruler_svg (ax, scene, axis);
      svg = [svg, ruler];
      reach = joined (reach, ruler_reach);
    end
  end
  top = merge (strcmp (ax.xaxislocation, "top"), reach(2), scene.box(2));
  [heading, box] = label_svg (get (ax.title), [mean(scene.box([1, 3])), top - 7], [0, -1], 0);
  svg = [svg, heading];
  reach = joined (reach, merge (isempty (heading), reach, box));
end

function [svg, reach] = ruler_svg (ax, scene, axis)
  letter = "xyz"(axis);
  colour = ax.([letter, "color"]);
  [start, opposite, outward] = labelled_edge (ax, scene, axis);
  [major, labels, minor] = tick_places (ax, scene, axis);
  if (strcmp (ax.([letter, "minortick"]), "off") && strcmp (ax.([letter, "scale"]), "linear"))
    minor = zeros (0, 1);
  end
  tick = min (ax.ticklength(1) * max (scene.box(3:4) - scene.box(1:2)) + 1, 8);
  points_out = strcmp (ax.tickdir, "out") || ~scene.is_flat;
  along = (1:3) == axis;
  place = @(origin, unit) scene.from_unit (origin + unit .* along)(:, 1:2);
  lengths = tick * (2 * points_out - 1) * [ones(size (major)); 0.5 * ones(size (minor))];
  strokes = edge_strokes (place (start, [0; 1]), place (start, [major; minor]), lengths * outward);
  if (scene.is_flat && strcmp (ax.box, "on"))
    strokes = [strokes; edge_strokes(place (opposite, [0; 1]), place (opposite, [major; minor]),
                                     -lengths * outward)];
  end
  svg = path_svg (strokes, colour, ax.linewidth, "-", 'stroke-linecap="square"');

  style = struct ("string", "", "color", colour, "fontsize", ax.fontsize, "fontweight",
                  ax.fontweight,
                  "fontangle", ax.fontangle, "interpreter", ax.ticklabelinterpreter, "visible",
                  "on");
  gap = 4 + tick * points_out;
  [texts, reach] = tick_labels_svg (style, labels, place (start, major) + gap * outward, outward,
                                    ax.([letter, "ticklabelrotation"]));
  middle = place (start, 0.5);
  reach = joined (reach, [middle, middle]);
  [caption, box] = caption_svg (get (ax.([letter, "label"])), middle, outward, gap, texts.depth);
  svg = [svg, texts.svg, caption];
  reach = joined (reach, merge (isempty (caption), reach, box));
end

% Of the four edges of the cube along an axis, an upright one is labelled at the left and
% any other at the bottom.  outward is the unit normal on the screen that leads away.
function [start, opposite, outward] = labelled_edge (ax, scene, axis)
  starts = zeros (4, 3);
  starts(:, (1:3) ~= axis) = [0, 0; 1, 0; 0, 1; 1, 1];
  middles = scene.from_unit (starts + 0.5 * ((1:3) == axis))(:, 1:2);
  direction = diff (scene.from_unit ([0; 1] .* ((1:3) == axis)))(1:2);
  outward = [-direction(2), direction(1)] / norm (direction);
  if (abs (direction(1)) < 1e-6)
    outward = [2 * strcmp(ax.yaxislocation, "right") - 1, 0];
  else
    outward *= sign (outward(2)) * merge (scene.is_flat && strcmp (ax.xaxislocation, "top"), -1, 1);
  end
  [~, order] = sort (middles * outward.');
  start = starts(order(end), :);
  opposite = starts(order(1), :);
end

function points = edge_strokes (ends, ticks, offsets)
  points = [ends; reshape([NaN(size (ticks)), ticks, ticks + offsets].', 2, []).'; NaN, NaN];
end

% Where labels would collide, only every second, third and so on is drawn.
function [texts, reach] = tick_labels_svg (style, labels, places, outward, rotation)
  pieces = cell (size (labels));
  boxes = zeros (numel (labels), 4);
  for k = 1:numel (labels)
    style.string = labels{k};
    [pieces{k}, boxes(k, :)] = label_svg (style, places(k, :), outward, rotation);
  end
  kept = find (~cellfun ("isempty", pieces));
  for stride = 1:numel (kept) * (rotation == 0)
    [a, b] = deal (boxes(kept(1:stride:end-stride), :), boxes(kept(1+stride:stride:end), :));
    if (~any (all (min (a(:, 3:4), b(:, 3:4)) - max (a(:, 1:2), b(:, 1:2)) > [-3, 2], 2)))
      kept = kept(1:stride:end);
      break;
    end
  end
  boxes = boxes(kept, :);
  texts.svg = ["", pieces{kept}];
  texts.depth = max ([0; (boxes(:, 3:4) - boxes(:, 1:2)) * abs(outward).']);
  reach = [min([boxes(:, 1:2); Inf, Inf], [], 1), max([boxes(:, 3:4); -Inf, -Inf], [], 1)];
end

function [svg, box] = caption_svg (label, middle, outward, gap, depth)
  rotation = 90 * (abs (outward(1)) > 0.999);
  if (strcmp (label.rotationmode, "manual"))
    rotation = label.rotation;
  end
  [svg, box] = label_svg (label, middle + (gap + depth + 4) * outward, outward, rotation);
end
