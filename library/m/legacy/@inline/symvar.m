% names = symvar (f)
%
% The names of the arguments of an inline function.
function names = symvar (f)
  names = argnames (f);
end
