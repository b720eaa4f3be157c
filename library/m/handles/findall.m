% h = findall (...)
%
% Like findobj, but find the objects with hidden handles too.
function found = findall (varargin)
  found = search_objects (varargin, @allchild);
end
