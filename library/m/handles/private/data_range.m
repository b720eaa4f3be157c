% range = data_range (handles, axis, side)
%
% The least and greatest finite value that visible objects have along axis "x", "y", "z" or "c",
% or empty if there is none.  Unless side is zero, only values of that sign count.
function range = data_range (handles, axis, side)
  range = [];
  field = [axis, "data"];
  for h = handles(:).'
    object = __go_object__ (h);
    values = [];
    if (strcmp (object.visible, "off") || strcmp (object.([axis, "liminclude"]), "off"))
      continue;
    elseif (strcmp (object.type, "hggroup"))
      values = data_range (object.children, axis, side);
    elseif (axis == "c")
      values = scaled_colours (object);
    elseif (strcmp (object.type, "image") && axis ~= "z")
      values = __image_edges__ (object, axis);
    elseif (isfield (object, field))
      values = object.(field);
    end
    values = [range, ends(values(:), side)];
    range = [min(values), max(values)];
  end
end

function range = ends (values, side)
  range = double ([min(values), max(values)]);
  if (~all (isfinite (range) & (side * range > 0 | side == 0)))
    values = values(isfinite (values) & (side * values > 0 | side == 0));
    range = double ([min(values), max(values)]);
  end
  range = range(:).';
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
