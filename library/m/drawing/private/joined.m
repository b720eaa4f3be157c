% box = joined (a, b)
%
% The smallest box that holds two others.
function box = joined (a, b)
  box = [min(a(1:2), b(1:2)), max(a(3:4), b(3:4))];
end
