% y = flipdim (x, dim)
%
% An obsolete name for flip.
function y = flipdim (varargin)
  warn_obsolete ("flipdim", "flip");
  y = flip (varargin{:});
end
