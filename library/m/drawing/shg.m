% shg ()
%
% Bring the current figure to the front, creating it if there is none.
function shg ()
  figure (gcf ());
end
