% problem = javachk (feature)
% problem = javachk (feature, caller)
%
% A struct for error that says that a Java feature is missing.  Ottava has no Java.
function problem = javachk (feature, caller)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    caller = "this function";
  end
  problem.message = sprintf ("javachk: %s is not supported without Java (%s)", caller, feature);
  problem.identifier = "Octave:javachk:java-not-supported";
end
