% tf = isequalwithequalnans (a, b, ...)
%
% An obsolete name for isequaln.
function tf = isequalwithequalnans (varargin)
  warn_obsolete ("isequalwithequalnans", "isequaln");
  tf = isequaln (varargin{:});
end
