% value = __drawn_place__ (h, name)
%
% The extent of a text, the tight inset of axes, or the position of a label, legend or colour
% bar: the properties that only laying out the figure can tell.  This is what get calls.
function value = __drawn_place__ (h, name)
  object = __go_object__ (h);
  value = object.(name);
  is_text = strcmp (object.type, "text");
  if (strcmp (name, "position") && (is_text && strcmp (object.positionmode, "manual")
                                    || ~is_text && object.positionconstraint(1) == "i"))
    return;
  end
  ax = ancestor (h, "axes");
  if (~is_text && isfield (object, "peer"))
    ax = object.peer;
  end
  fig = ancestor (h, "figure");
  extent = getpixelposition (fig)(3:4);
  views = figure_layout (fig, extent);
  view = [views{cellfun(@(view) isequal (view.ax.handle, ax), views)}];
  if (isempty (view))
    return;
  elseif (is_text)
    value = text_place (h, object, view, name);
    return;
  end
  unit = getpixelposition (ax)(3:4) ./ view.ax.position(3:4);
  if (strcmp (name, "tightinset"))
    value = abs (view.reach - view.scene.box)([1, 4, 3, 2]) ./ [unit, unit];
  elseif (isfield (view.places, object.tag))
    box = view.places.(object.tag);
    if (~strcmp (object.units, view.ax.units))
      unit = getpixelposition (h)(3:4) ./ value(3:4);
    end
    value = [box(1), extent(2) - box(4), box(3:4) - box(1:2)] ./ [unit, unit];
  end
end

function value = text_place (h, label, view, name)
  roles = {"title", "xlabel", "ylabel", "zlabel"};
  role = roles(cellfun (@(role) view.ax.(role) == h && isfield (view.places, role), roles));
  if (isempty (role) || strcmp (label.positionmode, "manual"))
    [~, box, place] = placed_text (label, view.scene);
  else
    [place, box] = deal (view.places.(role{1})(1:2), view.places.(role{1})(3:6));
  end
  if (strcmp (name, "position"))
    value = view.scene.from_screen (place, label.units);
  else
    corners = view.scene.from_screen (box([1, 4; 3, 2]), label.units)(:, 1:2);
    value = [min(corners), abs(diff (corners))];
  end
end
