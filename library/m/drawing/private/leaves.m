% parts = leaves (handles)
%
% The properties of the visible objects among some handles and inside their groups, oldest first.
function parts = leaves (handles)
  parts = {};
  for k = numel (handles):-1:1
    object = __go_object__ (handles(k));
    if (strcmp (object.visible, "off"))
      continue;
    elseif (strcmp (object.type, "hggroup"))
      parts = [parts, leaves(object.children)];
    else
      parts{end+1} = object;
    end
  end
end
