% rticklabels (labels)
% labels = rticklabels ()
% rticklabels (ax, ...)
%
% Set or read the labels of the circles of a polar plot.
function varargout = rticklabels (varargin)
  varargout = polar_property ("rticklabels", "rticklabel", varargin);
end
