% yticks (values)
% yticks ("auto")
% values = yticks ()
% yticks (ax, ...)
%
% Set or read where the y axis has ticks.
function varargout = yticks (varargin)
  varargout = moded_property ("ytick", varargin);
end
