% tf = isieee ()
%
% True: floating-point numbers follow IEEE 754.
function tf = isieee ()
  tf = true;
end
