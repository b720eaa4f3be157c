% closereq ()
%
% Delete the figure whose callback is running, or else the current one.
function closereq (~, ~)
  h = gcbf ();
  if (isempty (h))
    h = gcf ();
  end
  __go_delete__ (h);
end
