% h = semilogxerr (...)
%
% Like errorbar, with a logarithmic x axis.
function varargout = semilogxerr (varargin)
  varargout = {log_errorbar(varargin, {"xscale"})}(1:nargout);
end
