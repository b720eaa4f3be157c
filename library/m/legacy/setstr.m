% text = setstr (codes)
%
% An obsolete name for char.
function text = setstr (varargin)
  warn_obsolete ("setstr", "char");
  text = char (varargin{:});
end
