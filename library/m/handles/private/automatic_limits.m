% limits = automatic_limits (ax, axis)
%
% The limits that the data of axes call for along axis "x", "y", "z" or "c".
function limits = automatic_limits (ax, axis)
  limits = ax.([axis, "lim"]);
  if (strcmp (ax.([axis, "limmode"]), "manual"))
    if (any (isinf (limits)))
      limits = merge (isinf (limits), data_limits (ax, axis), limits);
    end
    return;
  elseif (isfield (ax, "limits"))
    limits = get (ax.peer, "clim");
    return;
  elseif (axis ~= "c" && fills_box (ax))
    limits = limits_filling_box (ax)(axis == "xyz", :);
    return;
  end
  limits = data_limits (ax, axis);
  if (axis == "c" || strcmp (ax.([axis, "limitmethod"]), "tight"))
    return;
  elseif (is_log (ax, axis))
    side = sign (limits(2));
    limits = sort (side * 10 .^ multiples_around (sort (log10 (side * limits)), 1));
  elseif (strcmp (ax.([axis, "limitmethod"]), "padded"))
    limits += [-0.07, 0.07] * diff (limits);
  else
    % Rounding outwards can call for a coarser step, and so for rounding again.
    limits = multiples_around (limits, tick_step (limits));
    limits = multiples_around (limits, tick_step (limits));
  end
end

function limits = data_limits (ax, axis)
  logarithmic = is_log (ax, axis);
  limits = data_range (ax.children, axis, logarithmic);
  if (isempty (limits) && logarithmic)
    limits = data_range (ax.children, axis, -1);
  end
  if (isempty (limits))
    limits = merge (logarithmic, [0.1, 1], [0 - is_centred(ax, axis), 1]);
  elseif (limits(2) - limits(1) <= 1e-12 * max (abs (limits)))
    limits += [-1, 1] * merge (limits(1) == 0 || axis == "c", 1, abs (limits(1)) / 10);
  end
end

% Whether an axis on which no object has data lies around zero.
function tf = is_centred (ax, axis)
  if (axis == "c")
    is_area = @(h) any (strcmp (get (h, "type"), {"patch", "hggroup"}));
    tf = any (arrayfun (is_area, ax.children)) || strcmp (ax.tag, "polaraxes");
  else
    tf = axis == "z" && ~isempty (ax.children);
  end
end

function limits = multiples_around (limits, step)
  limits = times_step ([floor(limits(1) / step + 1e-10), ceil(limits(2) / step - 1e-10)], step);
end

function tf = fills_box (ax)
  tf = strcmp (ax.dataaspectratiomode, "manual") && strcmp (ax.plotboxaspectratiomode, "manual") ...
       && ~any (strcmp ({ax.xscale, ax.yscale, ax.zscale}, "log"));
end

% When the scale of the data and the shape of the box are both fixed, the limits must give.
function limits = limits_filling_box (ax)
  is_fixed = strcmp ({ax.xlimmode; ax.ylimmode; ax.zlimmode}, "manual");
  limits = zeros (3, 2);
  for k = 1:3
    if (is_fixed(k))
      limits(k, :) = automatic_limits (ax, "xyz"(k));
    else
      limits(k, :) = [data_range(ax.children, "xyz"(k), 0), 0, 0](1:2);
    end
  end
  sides = ax.plotboxaspectratio(:) .* ax.dataaspectratio(:);
  scales = diff (limits, 1, 2) ./ sides;
  scale = max (scales(is_fixed | ~any (is_fixed)));
  widened = mean (limits, 2) + merge (scale > 0, scale, 2 / min (sides)) * sides * [-0.5, 0.5];
  gives = ~is_fixed & (scales ~= scale | scale == 0);
  limits(gives, :) = widened(gives, :);
end
