% value = read_property (h, name)
%
% The present value of one property.
function value = read_property (h, name)
  object = fetch_object ("get", h);
  if (strncmpi (name, "default", 7) || strncmpi (name, "factory", 7))
    [type, property] = split_default ("get", name);
    value = default_object (type, merge (lower (name(1)) == "d", h, [])).(property);
    return;
  end
  name = property_name ("get", object, name);
  value = object.(name);
  if (strcmp (name, "children"))
    if (strcmp (objects ()(0).showhiddenhandles, "off"))
      value = value(strcmp (get (value, "handlevisibility"), "on"))(:);
    end
  elseif (~strcmp (object.type, "axes"))
    return;
  elseif (any (strcmp (name, {"title", "xlabel", "ylabel", "zlabel"})))
    if (~isscalar (value) || ~ishghandle (value))
      value = create_label (h, object, name);
    end
  else
    value = automatic_value (object, name);
  end
end

% Most axes never get most of their labels, so each is made when first asked for.
function label = create_label (h, ax, name)
  pairs = {"handlevisibility", "off", "horizontalalignment", "center"};
  label = create_object ("text", h, pairs);
  if (strcmp (name, "title"))
    set (label, "fontsize", ax.fontsize * ax.titlefontsizemultiplier,
         "fontweight", ax.titlefontweight);
  else
    set (label, "fontsize", ax.fontsize * ax.labelfontsizemultiplier,
         "color", ax.([name(1), "color"]));
  end
  store_field (h, name, label);
end
