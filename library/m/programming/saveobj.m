% saved = saveobj (object)
%
% A class defines this method to adjust its objects before save writes them.
function saved = saveobj (object)
  error ('saveobj: not defined for class "%s"', class (object));
end
