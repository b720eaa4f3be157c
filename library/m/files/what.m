% what
% what folder
% found = what (folder)
%
% List the function files, data files, classes and packages in a folder, by default this one.
function found = what (folder = ".")
  if ! isfolder (folder)
    on_path = dir_in_loadpath (folder);
    if isempty (on_path)
      error ("what: could not find the directory %s", folder);
    end
    folder = on_path;
  end
  names = readdir (folder);
  is_folder = isfolder (fullfile (folder, names));
  groups.path = canonicalize_file_name (tilde_expand (folder));
  for kind = {"m", "mat", "mex", "oct", "mdl", "slx", "p"}
    groups.(kind{1}) = names(! is_folder & endsWith (names, [".", kind{1}]));
  end
  groups.classes = names(is_folder & startsWith (names, "@"));
  groups.packages = names(is_folder & startsWith (names, "+"));
  if nargout > 0
    found = groups;
    return;
  end
  for [members, kind] = rmfield (groups, "path")
    if ! isempty (members)
      printf ("%s in %s:\n\n%s\n", kind, groups.path, list_in_columns (members, [], "   "));
    end
  end
end
