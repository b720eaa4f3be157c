% object = default_object (type, parent)
%
% A new object, with the defaults that were set on its parent and further ancestors.
function object = default_object (type, parent)
  if (isempty (parent))
    object = factory_object (type);
    return;
  end
  holder = objects ()(parent);
  object = default_object (type, holder.parent);
  if (isfield (holder.internal.defaults, type))
    for [value, name] = holder.internal.defaults.(type)
      object.(name) = value;
    end
  end
end
