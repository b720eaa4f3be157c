% tf = __is_graphics_property__ (h, name)
%
% Whether each handle's object has a property.  This is what isprop calls.
function tf = __is_graphics_property__ (h, name)
  tf = ishghandle (h) & ~strcmpi (name, "internal");
  tf(tf) = arrayfun (@(one) isfield (__go_object__ (one), lower (name)), h(tf));
end
