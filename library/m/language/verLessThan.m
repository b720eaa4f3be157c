% tf = verLessThan (package, version)
%
% True if the installed version of PACKAGE is older than VERSION. The only
% package known is "Octave".
function tf = verLessThan (package, version)
  if (nargin != 2)
    print_usage ();
  elseif (! ischar (package) || rows (package) != 1)
    error ("verLessThan: PACKAGE must be a string");
  elseif (! strcmpi (package, "Octave"))
    error ('verLessThan: package "%s" is not installed', package);
  end
  tf = compare_versions (OCTAVE_VERSION (), version, "<");
end
