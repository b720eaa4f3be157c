% h = loglog (...)
%
% Like plot, with logarithmic x and y axes.
function varargout = loglog (varargin)
  varargout = {plot_lines("loglog", varargin, 2, {"xscale", "log", "yscale", "log"})}(1:nargout);
end
