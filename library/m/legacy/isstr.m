% tf = isstr (x)
%
% An obsolete name for ischar.
function tf = isstr (varargin)
  warn_obsolete ("isstr", "ischar");
  tf = ischar (varargin{:});
end
