% object = loadobj (saved)
%
% A class defines this method to adjust its objects after load has read them.
function object = loadobj (saved)
  error ('loadobj: not defined for class "%s"', class (saved));
end
