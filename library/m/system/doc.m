% doc name
%
% Show the help text of a function. Ottava has no other manual built in.
function doc (varargin)
  help (varargin{:});
end
