% h = gca ()
%
% The current axes of the current figure, which are created if there are none.
function h = gca ()
  h = objects ()(gcf ()).currentaxes;
  if (isempty (h))
    h = axes ();
  end
end
