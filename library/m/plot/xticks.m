% xticks (values)
% xticks ("auto")
% values = xticks ()
% xticks (ax, ...)
%
% Set or read where the x axis has ticks.
function varargout = xticks (varargin)
  varargout = moded_property ("xtick", varargin);
end
