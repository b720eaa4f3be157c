% prefs = preference_file ()
% preference_file (prefs)
%
% Read or write the struct of all preferences, in the file that Octave uses too.
function prefs = preference_file (prefs)
  file = fullfile (prefdir (), ".octave_prefs");
  if (nargin == 1)
    save ("-text", file, "prefs");
  elseif (isfile (file))
    prefs = load (file).prefs;
  else
    prefs = struct ();
  end
end
