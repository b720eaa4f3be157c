% dellistener (h, name)
% dellistener (h, name, callback)
%
% Remove the listeners of a property, or only one.
function dellistener (h, name, callback)
  if (nargin < 2)
    print_usage ();
  end
  listeners = __go_object__ (h, "dellistener").internal.listeners;
  name = lower (name);
  kept = {};
  if (nargin == 3 && isfield (listeners, name))
    kept = listeners.(name)(~cellfun (@(known) isequal (known, callback), listeners.(name)));
  end
  store_field (h, "internal", "listeners", name, kept);
end
