% ver
% v = ver ()
% v = ver (name)
%
% Show the version of the language and of each installed package, or return them as
% a struct array with the fields Name, Version, Release and Date.
function v = ver (name)
  components = struct ("Name", "Octave", "Version", OCTAVE_VERSION (), "Release", [],
                       "Date", version ("-date"));
  if (nargin == 0 || ~strcmpi (name, "Octave"))
    for package = pkg ("list")
      components(end+1) = struct ("Name", package{1}.name, "Version", package{1}.version,
                                  "Release", [], "Date", package{1}.date);
    end
  end
  if (nargin == 1)
    components = components(strcmpi ({components.Name}, name));
  end
  if (nargout > 0)
    v = components;
    return;
  end
  system_info = uname ();
  rule = repmat ("-", 1, 70);
  printf ("%s\nOttava, for GNU Octave Version: %s\nLicense: %s\nOperating System: %s %s %s\n%s\n",
          rule, OCTAVE_VERSION (), license (), system_info.sysname, system_info.release,
          system_info.machine, rule);
  if (nargin == 0)
    pkg ("list");
  elseif (~strcmpi (name, "Octave"))
    pkg ("list", name);
  end
end
