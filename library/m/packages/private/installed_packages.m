% packages = installed_packages ()
%
% A row of structs for the installed packages, in order of name.  Of two with one
% name, Ottava's own comes before Octave's, and the user's before the system's.
function packages = installed_packages ()
  roots = [{package_prefix()}; glob(fullfile (user_data_dir (), "octave", "api-*", "packages"));
           {"/usr/local/share/octave/packages"; "/usr/share/octave/packages"}];
  on_path = ostrsplit (path (), pathsep ());
  packages = struct ("name", {}, "version", {}, "date", {}, "author", {}, "maintainer", {},
                     "title", {}, "description", {}, "categories", {}, "license", {}, "url", {},
                     "tracker", {}, "depends", {}, "dir", {}, "archprefix", {}, "loaded", {},
                     "compiled", {});
  for root = roots(isfolder (roots)).'
    for entry = readdir (root{1}).'
      folder = fullfile (root{1}, entry{1});
      file = fullfile (folder, "packinfo", "DESCRIPTION");
      if (entry{1}(1) ~= "." && isfile (file))
        package = read_description (file);
        package.dir = package.archprefix = folder;
        package.loaded = any (strcmp (canonicalize_file_name (folder), on_path));
        package.compiled = has_compiled_part (folder, entry{1});
        packages(end+1) = package;
      end
    end
  end
  [~, first] = unique ({packages.name});
  packages = packages(first(:).');
end

function tf = has_compiled_part (folder, name)
  tf = (isfile (fullfile (folder, "packinfo", "COMPILED"))
        || ~isempty (glob ({fullfile(folder, "*", "*.oct"),
                            ["/usr/lib/*/octave/packages/", name, "/*/*.oct"]})));
end
