% value = automatic_value (ax, name)
%
% The value of a property of axes, worked out from the data if it is automatic.
function value = automatic_value (ax, name)
  value = ax.(name);
  axis = name(1);
  is_auto = isfield (ax, [name, "mode"]) && strcmp (ax.([name, "mode"]), "auto");
  switch (name)
    case {"xlim", "ylim", "zlim", "clim"}
      if (is_auto)
        value = automatic_limits (ax, axis);
      elseif (any (isinf (value)))
        value = merge (isinf (value), data_limits (ax, axis), value);
      end
    case {"xtick", "ytick", "ztick"}
      if (is_auto)
        value = ticks (automatic_value (ax, [axis, "lim"]), is_log (ax, axis));
      end
    case {"xticklabel", "yticklabel", "zticklabel"}
      if (is_auto)
        value = tick_labels (automatic_value (ax, [axis, "tick"]), is_log (ax, axis));
      end
    case "dataaspectratio"
      if (is_auto)
        value = cellfun (@(lim) diff (automatic_value (ax, lim)), {"xlim", "ylim", "zlim"});
        value /= min (value);
      end
    case "colormap"
      if (isempty (value))
        value = get (ax.parent, "colormap");
      end
  end
end

function tf = is_log (ax, axis)
  tf = axis ~= "c" && strcmp (ax.([axis, "scale"]), "log");
end

function limits = automatic_limits (ax, axis)
  if (isfield (ax, "peer"))
    limits = get (ax.peer, "clim");
    return;
  end
  [limits, has_image] = data_limits (ax, axis);
  if (axis == "c" || has_image || strcmp (ax.([axis, "limitmethod"]), "tight"))
    return;
  elseif (is_log (ax, axis))
    limits = 10 .^ multiples_around (log10 (limits), 1);
  elseif (strcmp (ax.([axis, "limitmethod"]), "padded"))
    limits += [-0.07, 0.07] * diff (limits);
  else
    % Rounding outwards can call for a coarser step, and so for rounding again.
    limits = multiples_around (limits, tick_step (limits));
    limits = multiples_around (limits, tick_step (limits));
  end
end

function [limits, has_image] = data_limits (ax, axis)
  [limits, has_image] = data_range (ax.children, axis, is_log (ax, axis));
  if (isempty (limits))
    limits = merge (is_log (ax, axis), [0.1, 1], [0, 1]);
  elseif (limits(2) - limits(1) <= 1e-12 * max (abs (limits)))
    limits += [-1, 1] * merge (limits(1) == 0 || axis == "c", 1, abs (limits(1)) / 10);
  end
end

function limits = multiples_around (limits, step)
  limits = times_step ([floor(limits(1) / step + 1e-10), ceil(limits(2) / step - 1e-10)], step);
end

% Dividing by a whole number gives 0.3 where multiplying by 0.1 would not.
function values = times_step (counts, step)
  values = merge (step < 1, counts / round (1 / step), counts * step) + 0;
end

% 1, 2 or 5 times a power of ten: whichever is nearest, by ratio, to a fifth of the range.
function step = tick_step (limits)
  fifth = limits(2) / 5 - limits(1) / 5;
  steps = [1, 2, 5, 10] * 10 ^ floor (log10 (fifth));
  [~, nearest] = min (abs (log (steps / fifth)));
  step = steps(nearest);
end

function values = ticks (limits, is_log)
  values = [];
  if (is_log && limits(1) > 0)
    values = 10 .^ (ceil (log10 (limits(1)) - 1e-10):floor (log10 (limits(2)) + 1e-10));
  end
  if (numel (values) < 2 && limits(2) > limits(1))
    step = tick_step (limits);
    values = times_step (ceil (limits(1) / step - 1e-10):floor (limits(2) / step + 1e-10), step);
  end
end

function labels = tick_labels (values, is_log)
  labels = cell (0, 1);
  if (isempty (values))
    return;
  elseif (is_log && all (values > 0) && all (abs (log10 (values) - round (log10 (values))) < 1e-9))
    labels = ostrsplit (sprintf ("10^{%d}\n", round (log10 (values)) + 0), "\n", true).';
    return;
  end
  for digits = 5:15
    labels = ostrsplit (sprintf (sprintf ("%%.%dg\n", digits), values), "\n", true).';
    if (~any (strcmp (labels(1:end-1), labels(2:end))))
      return;
    end
  end
end
