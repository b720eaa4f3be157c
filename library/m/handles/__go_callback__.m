% __go_callback__ (callback, h)
%
% Run code, a function handle, or a cell array of a function and more arguments.
function __go_callback__ (callback, h)
  if (isempty (callback))
    return;
  end
  previous = get (0, "callbackobject");
  store_field (0, "callbackobject", h);
  restore = onCleanup (@() store_field (0, "callbackobject", previous));
  if (ischar (callback))
    evalin ("base", callback);
  elseif (iscell (callback))
    feval (callback{1}, h, [], callback{2:end});
  else
    callback (h, []);
  end
end
