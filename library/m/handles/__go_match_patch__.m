% __go_match_patch__ (h, changed)
%
% A patch is described both by coordinates and by faces and vertices.  Bring the one form up
% to date after set has changed the named properties of the other.
function __go_match_patch__ (h, changed)
  patch = __go_object__ (h);
  has = @(name) any (strcmp (changed, name));
  if (has ("faces") || has ("vertices"))
    patch = with_coordinates (patch);
  elseif (has ("xdata") || has ("ydata") || has ("zdata")
          || has ("cdata") && numel (patch.xdata) == numel (patch.cdata(:, :, 1)))
    patch = with_faces (patch);
  end
  colours = patch.facevertexcdata;
  if (has ("facevertexcdata") && rows (colours) == rows (patch.vertices)
      && all (patch.faces(:) >= 1 & patch.faces(:) <= rows (colours)))
    patch.cdata = reshape (colours(patch.faces.', :), [size(patch.faces.'), columns(colours)]);
  elseif (has ("facevertexcdata"))
    patch.cdata = permute (colours, [3, 1, 2]);
  elseif (has ("cdata"))
    patch.facevertexcdata = reshape (patch.cdata, [], size (patch.cdata, 3));
  end
  __go_store__ (h, patch);
end

function patch = with_coordinates (patch)
  faces = patch.faces.';
  used = faces >= 1 & faces <= rows (patch.vertices);
  patch.zdata = [];
  for axis = 1:min (columns (patch.vertices), 3)
    coordinates = NaN (size (faces));
    coordinates(used) = patch.vertices(faces(used), axis);
    patch.(["xyz"(axis), "data"]) = coordinates;
  end
end

function patch = with_faces (patch)
  x = patch.xdata;
  if (numel (x) == numel (patch.ydata) && any (numel (patch.zdata) == [0, numel(x)]))
    patch.vertices = [x(:), patch.ydata(:), reshape(patch.zdata, numel (x), [])];
    patch.faces = reshape (1:numel (x), merge (isvector (x), [numel(x), 1], size (x))).';
  end
end
