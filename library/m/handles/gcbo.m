% h = gcbo ()
%
% The object whose callback is running, or [].
function h = gcbo ()
  h = get (0, "callbackobject");
end
