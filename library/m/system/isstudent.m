% tf = isstudent ()
%
% Whether this is a student edition, of which there is none.
function tf = isstudent ()
  tf = false;
end
