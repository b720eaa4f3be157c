% tf = ismac ()
%
% Whether the operating system is macOS.
function tf = ismac ()
  tf = strcmp (uname ().sysname, "Darwin");
end
