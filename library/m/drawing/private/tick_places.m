% [major, labels, minor] = tick_places (ax, scene, axis)
%
% Where the ticks of axis 1, 2 or 3 lie between 0 and 1, as columns, and their labels.
function [major, labels, minor] = tick_places (ax, scene, axis)
  letter = "xyz"(axis);
  values = ax.([letter, "tick"])(:);
  labels = cellstr (ax.([letter, "ticklabel"]))(:);
  if (isempty (labels))
    labels = {""};
  end
  labels = labels(mod (0:numel (values) - 1, numel (labels)) + 1);
  is_inside = @(unit) unit > -1e-9 & unit < 1 + 1e-9;
  major = scene.to_unit (values, axis);
  labels = labels(is_inside (major));
  major = major(is_inside (major))(:);

  limits = ax.([letter, "lim"]);
  if (strcmp (ax.([letter, "scale"]), "log"))
    powers = floor (log10 (max (abs (limits), realmin)));
    decades = min (powers):max (powers);
    minor = sign (limits(2)) * (2:9).' * 10 .^ decades(1:end * (end <= 12));
  else
    minor = values(1:end-1)(:) + diff (values)(:) * (1:4) / 5;
  end
  minor = scene.to_unit (minor(:), axis);
  minor = minor(is_inside (minor))(:);
end
