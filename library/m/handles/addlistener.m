% addlistener (h, name, callback)
%
% Run a callback whenever a property of a graphics object is set.
function addlistener (h, name, callback)
  if (nargin ~= 3)
    print_usage ();
  end
  object = fetch_object ("addlistener", h);
  name = property_name ("addlistener", object, name);
  callbacks = {};
  if (isfield (object.internal.listeners, name))
    callbacks = object.internal.listeners.(name);
  end
  store_field (h, "internal", "listeners", name, [callbacks, {callback}]);
end
