% h = semilogx (...)
%
% Like plot, with a logarithmic x axis.
function varargout = semilogx (varargin)
  varargout = {plot_lines("semilogx", varargin, 2, {"xscale", "log"})}(1:nargout);
end
