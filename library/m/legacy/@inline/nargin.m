% n = nargin (f)
%
% The number of arguments of an inline function.
function n = nargin (f)
  n = numel (f.args);
end
