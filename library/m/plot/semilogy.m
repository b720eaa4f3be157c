% h = semilogy (...)
%
% Like plot, with a logarithmic y axis.
function varargout = semilogy (varargin)
  varargout = {plot_lines("semilogy", varargin, 2, {"yscale", "log"})}(1:nargout);
end
