% addlistener (h, name, callback)
%
% Run a callback whenever a property of a graphics object changes.
function addlistener (h, name, callback)
  if (nargin ~= 3)
    print_usage ();
  end
  object = __go_object__ (h, "addlistener");
  name = lower (name);
  if (~isfield (object, name))
    error ("addlistener: unknown %s property %s", object.type, name);
  end
  callbacks = {};
  if (isfield (object.internal.listeners, name))
    callbacks = object.internal.listeners.(name);
  end
  store_field (h, "internal", "listeners", name, [callbacks, {callback}]);
end
