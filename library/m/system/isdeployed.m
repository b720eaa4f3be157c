% tf = isdeployed ()
%
% Whether the program was packaged to run without the runtime, which it never is.
function tf = isdeployed ()
  tf = false;
end
