% names = argnames (f)
%
% The names of the arguments of an inline function.
function names = argnames (f)
  names = f.args;
end
