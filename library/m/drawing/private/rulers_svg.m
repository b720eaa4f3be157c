% [rulers, labels, reach, places] = rulers_svg (ax, scene)
%
% The axis lines of axes with their ticks; their labels and title; and the box that they all fill.
% For each label, places has a row of its point and its box.
function [rulers, labels, reach, places] = rulers_svg (ax, scene)
  rulers = labels = "";
  reach = scene.box;
  places = struct ();
  for axis = find (any (abs (scene.rotation(:, 1:2)) > 1e-9, 2)).'
    letter = "xyz"(axis);
    ruler = "";
    if (strcmp (ax.visible, "on"))
      [ruler, ruler_reach, place, outward] = ruler_svg (ax, scene, axis);
      [caption, reach, places.([letter, "label"])] = ...
        caption_svg (ax.([letter, "label"]), place, outward, joined (reach, ruler_reach), scene);
      labels = [labels, caption];
    end
    ends = ax.([letter, "lim"]);
    ends = merge (strcmp (ax.([letter, "dir"]), "reverse") == (axis == 1), fliplr (ends), ends);
    rulers = [rulers, sprintf(['<g class="ruler" data-ends="%.17g %.17g" data-scale="%s" ', ...
                               'data-grid="%s">'], ends, ax.([letter, "scale"]),
                              ax.([letter, "grid"])), ruler, "</g>\n"];
  end
  top = merge (strcmp (ax.xaxislocation, "top"), reach(2), scene.box(2));
  [heading, reach, places.title] = caption_svg (ax.title, [mean(scene.box([1, 3])), top - 7],
                                                [0, -1], reach, scene);
  labels = [labels, heading];
end

% A label would go beyond caption_place, in the direction outward.
function [svg, reach, caption_place, outward] = ruler_svg (ax, scene, axis)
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
  places = place (start, major) + gap * outward;
  rotation = ax.([letter, "ticklabelrotation"]);
  [texts, reach] = tick_labels_svg (style, labels, places, outward, rotation);
  if (texts.is_thinned && abs (outward(1)) < 1e-6 && numel (labels) * 16 < diff (scene.box([1, 3]))
      && any (isnan (str2double (labels))) && strcmp (ax.([letter, "ticklabelmode"]), "manual"))
    % Names, unlike numbers, cannot be guessed from their neighbours.
    [texts, reach] = tick_labels_svg (style, labels, places, outward, 45);
  end
  middle = place (start, 0.5);
  reach = joined (reach, [middle, middle]);
  caption_place = middle + (gap + texts.depth + 4) * outward;
  svg = [svg, texts.svg];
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
  if (scene.is_plane && strcmp (ax.(["xy"(axis), "axislocation"]), "origin"))
    start(3 - axis) = min (max (scene.to_unit (0, 3 - axis), 0), 1);
  end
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
  texts.is_thinned = numel (kept) < nnz (~cellfun ("isempty", pieces));
  boxes = boxes(kept, :);
  texts.svg = ["", pieces{kept}];
  texts.depth = max ([0; (boxes(:, 3:4) - boxes(:, 1:2)) * abs(outward).']);
  reach = [min([boxes(:, 1:2); Inf, Inf], [], 1), max([boxes(:, 3:4); -Inf, -Inf], [], 1)];
end

function [svg, reach, places] = caption_svg (h, place, outward, reach, scene)
  label = __go_object__ (h);
  if (strcmp (label.positionmode, "manual"))
    [svg, box, place] = placed_text (label, scene);
  else
    is_turned = strcmp (label.rotationmode, "manual");
    rotation = merge (is_turned, label.rotation, 90 * (abs (outward(1)) > 0.999));
    [svg, box] = label_svg (label, place, outward, rotation);
  end
  places = [place, box];
  % Moving the axes cannot make room for the length of a label, only for its height.
  counts = abs ([outward, outward]) > 0.15 & ~isempty (svg);
  reach(counts) = joined (reach, box)(counts);
end
