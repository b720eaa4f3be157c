% yticklabels (labels)
% yticklabels ("auto")
% labels = yticklabels ()
% yticklabels (ax, ...)
%
% Set or read the labels of the ticks on the y axis.
function varargout = yticklabels (varargin)
  varargout = ruler_labels ("y", varargin);
end
