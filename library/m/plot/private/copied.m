% pairs = copied (group, name, ...)
%
% Pairs that hand the named properties of a series on to one of its parts.
function pairs = copied (group, varargin)
  pairs = [varargin; cellfun(@(name) group.(name), varargin, "UniformOutput", false)](:).';
end
