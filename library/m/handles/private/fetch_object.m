% object = fetch_object (caller, h)
%
% The stored object of a handle.
function object = fetch_object (caller, h)
  store = objects ();
  if (~(isnumeric (h) && isscalar (h)))
    error ("%s: H must be a graphics handle", caller);
  elseif (~isKey (store, h))
    error ("%s: invalid handle (= %g)", caller, h);
  end
  object = store(h);
end
