% shading flat
% shading interp
% shading faceted
%
% Colour the faces of surfaces and patches evenly, smoothly, or evenly with black edges.
function shading (varargin)
  [ax, args] = target_axes ("shading", varargin);
  if (~isscalar (args) || ~any (strcmpi (args{1}, {"flat", "interp", "faceted"})))
    error ('shading: the argument must be "flat", "interp" or "faceted"');
  end
  faces = merge (strcmpi (args{1}, "interp"), "interp", "flat");
  for h = findobj (ax, "-depth", 1, "-property", "facelighting").'
    if (ischar (get (h, "facecolor")) && ~strcmp (get (h, "facecolor"), "none"))
      set (h, "facecolor", faces, "edgecolor", merge (strcmpi (args{1}, "faceted"), "k", "none"));
    end
  end
end
