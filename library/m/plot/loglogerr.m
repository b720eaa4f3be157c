% h = loglogerr (...)
%
% Like errorbar, with logarithmic axes.
function varargout = loglogerr (varargin)
  varargout = {log_errorbar(varargin, {"xscale", "yscale"})}(1:nargout);
end
