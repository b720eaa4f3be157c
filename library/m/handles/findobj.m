% h = findobj (name, value, ...)
% h = findobj (handles, ...)
%
% The objects, at or below some handles, whose properties have the given values.  Tests
% combine with "-and", "-or" and "-not"; others are "-property", name and "-regexp",
% name, pattern.  "flat" or "-depth", n limits the search.
function found = findobj (varargin)
  found = search_objects (varargin, @(h) get (h, "children"));
end
