% h = semilogyerr (...)
%
% Like errorbar, with a logarithmic y axis.
function varargout = semilogyerr (varargin)
  varargout = {log_errorbar(varargin, {"yscale"})}(1:nargout);
end
