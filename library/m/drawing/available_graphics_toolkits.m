% names = available_graphics_toolkits ()
%
% The names that graphics_toolkit may return.
function names = available_graphics_toolkits ()
  names = {graphics_toolkit()};
end
