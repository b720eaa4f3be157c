% status = savepath ()
% status = savepath (file)
%
% Write the search path into a startup file, in the place of the one that was saved there before.
% The file is .octaverc in the current folder if that exists, and otherwise ~/.octaverc.
% The folders of packages are left out. The status is 0.
function status = savepath (file = merge (isfile (".octaverc"), ".octaverc", "~/.octaverc"))
  [before, ~, after, marks] = saved_path_section (file);
  folders = ostrsplit (path (), pathsep ())(2:end);
  for package = pkg ("list")
    folders(startsWith (strcat (folders, "/"), [package{1}.dir, "/"])) = [];
  end
  command = "";
  if ! isempty (folders)
    command = sprintf ("  addpath ('%s', '-begin');\n", strrep (strjoin (folders, pathsep ()), "'", "''"));
  end
  [fid, reason] = fopen (file, "w");
  if fid < 0
    error ("savepath: unable to write '%s': %s", file, reason);
  end
  fputs (fid, [before, marks{1}, command, marks{2}, after]);
  fclose (fid);
  if nargout > 0
    status = 0;
  end
end
