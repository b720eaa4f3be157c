% The work of tar and zip: put the files that match under root in the archive, and list them.
function files = make_archive (caller, command, archive, patterns, root)
  if ! ischar (archive)
    error ("%s: the name of the archive must be a string", caller);
  elseif ! (ischar (patterns) || iscellstr (patterns))
    error ("%s: FILES must be a character array or cellstr", caller);
  end
  patterns = cellstr (patterns);
  prefix = fullfile (make_absolute_filename (tilde_expand (root)), filesep ());
  is_relative = ! cellfun (@is_absolute_filename, patterns);
  patterns(is_relative) = fullfile (prefix, patterns(is_relative));
  files = matching_files (patterns);
  if isempty (files)
    error ("%s: no files match", caller);
  end
  is_inside = strncmp (files, prefix, numel (prefix));
  files(is_inside) = cellfun (@(file) file(numel (prefix)+1:end), files(is_inside), ...
                              "UniformOutput", false);
  archive = make_absolute_filename (tilde_expand (archive));
  run_or_fail (caller, [command(:); {archive; "--"}; files], prefix);
end
