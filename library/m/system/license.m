% text = license ()
% features = license ("inuse")
% tf = license ("test", feature)
% [tf, message] = license ("checkout", feature)
%
% Ottava's licence; or which packages are loaded; or whether a package, or "octave"
% itself, is installed.
function [result, message] = license (command, feature, ~)
  if (nargin == 0)
    result = "MIT OR Apache-2.0";
    return;
  end
  packages = pkg ("list");
  installed = ["octave", cellfun(@(package) package.name, packages, "UniformOutput", false)];
  if (strcmpi (command, "inuse"))
    names = installed([true, cellfun(@(package) package.loaded, packages) > 0]);
    if (nargin > 1)
      names = names(strcmpi (names, feature));
    end
    if (nargout == 0)
      printf ("%s\n", names{:});
    else
      result = struct ("feature", names, "user", getenv ("USER"));
    end
  elseif (nargin > 1 && any (strcmpi (command, {"test", "checkout"})))
    result = any (strcmpi (feature, installed));
    message = merge (result, "", sprintf ('No package named "%s" installed', feature));
  else
    print_usage ();
  end
end
