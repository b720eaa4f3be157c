% The work of gzip and bzip2: compress copies of the files, and list the copies.
function copies = compress_files (program, extension, patterns, folder)
  if ! (ischar (patterns) || iscellstr (patterns))
    error ("%s: FILES must be a character array or cellstr", program);
  end
  copies = cell (0, 1);
  for file = matching_files (cellstr (patterns))'
    if isfolder (file{1})
      names = setdiff (readdir (file{1}), {".", ".."});
      copies = [copies; compress_files(program, extension, fullfile (file{1}, names), folder)];
    else
      copies{end+1, 1} = relocated ([file{1}, extension], folder);
      filter_file (program, {program, "-c"}, file{1}, copies{end});
    end
  end
end
