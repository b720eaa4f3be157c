% h = gcbf ()
%
% The figure that holds the object whose callback is running, or [].
function h = gcbf ()
  h = ancestor (gcbo (), "figure");
end
