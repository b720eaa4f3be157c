% tf = isunix ()
%
% Whether the operating system is like Unix, as Linux and macOS are.
function tf = isunix ()
  tf = ~ispc ();
end
