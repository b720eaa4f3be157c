% [range, has_image] = data_range (handles, axis, positive)
%
% The least and greatest finite value that visible objects have along axis "x", "y",
% "z" or "c", or empty if there is none.  A logarithmic axis counts only positive ones.
function [range, has_image] = data_range (handles, axis, positive)
  range = [];
  has_image = false;
  store = objects ();
  for k = 1:numel (handles)
    object = store(handles(k));
    values = [];
    if (strcmp (object.visible, "off"))
      continue;
    elseif (strcmp (object.type, "hggroup"))
      [values, is_image] = data_range (object.children, axis, positive);
      has_image = has_image || is_image;
    elseif (axis == "c")
      values = scaled_colours (object);
    elseif (strcmp (object.type, "image") && axis ~= "z")
      values = __image_edges__ (object, axis);
      has_image = true;
    elseif (isfield (object, [axis, "data"]))
      values = object.([axis, "data"]);
    end
    values = [range(:); double(values(isfinite (values) & (values > 0 | ~positive))(:))];
    range = [min(values), max(values)];
  end
end

function values = scaled_colours (object)
  values = [];
  if (strcmp (object.type, "patch") && columns (object.facevertexcdata) == 1)
    values = object.facevertexcdata;
  elseif (any (strcmp (object.type, {"surface", "image"})) && ismatrix (object.cdata))
    values = object.cdata;
  end
  if (~isempty (values) && ~strcmp (object.cdatamapping, "scaled"))
    values = [];
  end
end
