% h = groot ()
%
% The handle of the root object, which holds all the figures.
function h = groot ()
  h = 0;
end
