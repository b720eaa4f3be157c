% n = nargout (f)
%
% The number of outputs of an inline function, which is one.
function n = nargout (~)
  n = 1;
end
