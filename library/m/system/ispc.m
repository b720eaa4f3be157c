% tf = ispc ()
%
% Whether the operating system is Windows.
function tf = ispc ()
  tf = filesep () == '\';
end
