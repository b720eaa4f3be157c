% zticklabels (labels)
% zticklabels ("auto")
% labels = zticklabels ()
% zticklabels (ax, ...)
%
% Set or read the labels of the ticks on the z axis.
function varargout = zticklabels (varargin)
  varargout = ruler_labels ("z", varargin);
end
