% store = objects ()
%
% The map from each handle to its object: a struct of its properties, with Ottava's own
% bookkeeping in the field "internal".
%
% A figure is only data until something asks for a picture.  Setting a property stores
% it and no more; automatic values, such as limits and ticks, are worked out on reading.
function store = objects ()
  persistent all_objects = [];
  if (isnumeric (all_objects))
    mlock ();
    all_objects = containers.Map ("KeyType", "double", "ValueType", "any");
    all_objects(0) = factory_object ("root");
  end
  store = all_objects;
end
