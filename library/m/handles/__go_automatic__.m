% value = __go_automatic__ (h, name)
%
% The value of a property that is worked out when it is read.  This is what get calls.
function value = __go_automatic__ (h, name)
  object = __go_object__ (h);
  value = object.(name);
  if (any (strcmp (name, {"title", "xlabel", "ylabel", "zlabel"})))
    if (~isscalar (value) || ~ishghandle (value))
      value = create_label (h, object, name);
    end
  elseif (strcmp (object.type, "text") || any (strcmp (name, {"position", "tightinset"})))
    value = __drawn_place__ (h, name);
  else
    value = automatic_value (object, name);
  end
end

% Most axes never get most of their labels, so each is made when first asked for.
function label = create_label (h, ax, name)
  label = __go_create__ ("text", h, [{"handlevisibility", "off", "horizontalalignment", ...
                                      "center"}, label_style(ax, name)]);
  object = __go_object__ (label);
  object.verticalalignment = merge (name(1) == "x", "top", "bottom");
  object.rotation = 90 * any (name(1) == "yz");
  object.internal.computed.position = true;
  __go_store__ (label, object);
  store_field (h, name, label);
end
