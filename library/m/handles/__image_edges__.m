% edges = __image_edges__ (properties, axis)
%
% Where the outer edges of an image's first and last pixels lie along axis "x" or "y".
function edges = __image_edges__ (properties, axis)
  count = size (properties.cdata, 1 + (axis == "x"));
  centres = properties.([axis, "data"]);
  if (numel (centres) < 2 || count < 2)
    centres = [centres(:); 1](1) + [0, count - 1];
  end
  half = merge (count > 1, (centres(end) - centres(1)) / (count - 1) / 2, 0.5);
  edges = [centres(1) - half, centres(end) + half];
end
