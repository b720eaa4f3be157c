% thetaticklabels (labels)
% labels = thetaticklabels ()
% thetaticklabels (ax, ...)
%
% Set or read the labels of the spokes of a polar plot.
function varargout = thetaticklabels (varargin)
  varargout = polar_property ("thetaticklabels", "tticklabel", varargin);
end
