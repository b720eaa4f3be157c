% value = automatic_value (ax, name)
%
% The value of a property of axes, worked out from the data if it is automatic.
function value = automatic_value (ax, name)
  value = ax.(name);
  axis = name(1);
  if (isfield (ax.internal.settled, name))
    return;
  elseif (strcmp (name(2:end), "lim"))
    value = automatic_limits (ax, axis);
    return;
  elseif (strcmp (name, "colormap"))
    if (isfield (ax, "peer"))
      value = get (ax.peer, "colormap");
    elseif (isempty (value))
      value = get (ax.parent, "colormap");
    end
    return;
  elseif (strcmp (ax.([name, "mode"]), "manual"))
    return;
  end
  switch (name)
    case {"xtick", "ytick", "ztick"}
      value = ticks (automatic_value (ax, [axis, "lim"]), is_log (ax, axis));
    case {"xticklabel", "yticklabel", "zticklabel"}
      value = tick_labels (automatic_value (ax, [axis, "tick"]), is_log (ax, axis));
    case "limits"
      value = get (ax.peer, "clim");
    case "dataaspectratio"
      value = diff (all_limits (ax)) ./ automatic_value (ax, "plotboxaspectratio");
      value /= min (value);
    case "plotboxaspectratio"
      value = [1, 1, 1];
      if (strcmp (ax.dataaspectratiomode, "manual"))
        value = diff (all_limits (ax)) ./ ax.dataaspectratio;
        value /= min (value);
      end
    case "cameratarget"
      value = mean (all_limits (ax));
    case "cameraposition"
      [azimuth, elevation] = deal (ax.view(1), ax.view(2));
      toward = [cosd(elevation) * [sind(azimuth), -cosd(azimuth)], sind(elevation)];
      sides = automatic_value (ax, "plotboxaspectratio");
      value = automatic_value (ax, "cameratarget") ...
              + 5 * norm (sides) * toward .* diff (all_limits (ax)) ./ sides;
    case "cameraupvector"
      value = merge (abs (ax.view(2)) == 90, [-sind(ax.view(1)), cosd(ax.view(1)), 0], [0, 0, 1]);
  end
end

function limits = all_limits (ax)
  limits = [automatic_value(ax, "xlim"); automatic_value(ax, "ylim"); automatic_value(ax, "zlim")].';
end

function values = ticks (limits, logarithmic)
  values = [];
  if (logarithmic && limits(2) < 0)
    values = -fliplr (ticks (-fliplr (limits), true));
  elseif (logarithmic && limits(2) > 0)
    limits(1) = merge (limits(1) > 0, limits(1), limits(2) / 1000);
    values = 10 .^ (ceil (log10 (limits(1)) - 1e-10):floor (log10 (limits(2)) + 1e-10));
  end
  if (numel (values) < 2 && limits(2) > limits(1))
    step = tick_step (limits);
    values = times_step (ceil (limits(1) / step - 1e-10):floor (limits(2) / step + 1e-10), step);
  end
end

function labels = tick_labels (values, logarithmic)
  labels = cell (0, 1);
  if (isempty (values))
    return;
  end
  powers = log10 (abs (values));
  if (logarithmic && all (abs (powers - round (powers)) < 1e-9))
    template = [merge(values(1) < 0, "-", ""), "10^{%d}\n"];
    labels = ostrsplit (sprintf (template, round (powers) + 0), "\n", true).';
    return;
  end
  for digits = 5:15
    labels = ostrsplit (sprintf (sprintf ("%%.%dg\n", digits), values), "\n", true).';
    if (~any (strcmp (labels(1:end-1), labels(2:end))))
      return;
    end
  end
end
