% xticklabels (labels)
% xticklabels ("auto")
% labels = xticklabels ()
% xticklabels (ax, ...)
%
% Set or read the labels of the ticks on the x axis.
function varargout = xticklabels (varargin)
  varargout = ruler_labels ("x", varargin);
end
