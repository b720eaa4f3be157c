% warn_obsolete (name, replacement)
%
% Warn that a function is obsolete, the first time that it is used.
function warn_obsolete (name, replacement)
  persistent warned = struct ();
  if (~isfield (warned, name))
    warned.(name) = true;
    warning ("Octave:legacy-function", "%s is obsolete; use %s instead\n", name, replacement);
  end
end
